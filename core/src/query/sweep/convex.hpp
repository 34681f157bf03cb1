// The vector stage for a small convex polygon and another or a point. Of a swing, it narrows all pairs of a
// corner and an edge down to those that may be the first contact, which is seldom more than one.
#pragma once

#include <bit>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

template <class Visit>
void for_each_bit(std::uint32_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

/// The forms of two parts as hulls. A point is a hull of one corner, whose edge has no normal.
class Hulls {
public:
    /// Whether this stage is for the two.
    static bool serve(const filter::Form& a, const filter::Form& b) {
        if (convex_of(b) != nullptr) return convex_of(a) != nullptr || a.is<filter::PointForm>();
        return convex_of(a) != nullptr && b.is<filter::PointForm>();
    }

    Hulls(const filter::Form& a, const filter::Form& b) : forms_{&a, &b}, hulls_{hull_of(a), hull_of(b)} {}

    const filter::Hull& operator[](unsigned side) const { return *hulls_[side]; }
    const filter::Form& form(unsigned side) const { return *forms_[side]; }

    Point corner(unsigned side, std::size_t i) const {
        return hulls_[side]->edges == 1 ? point(forms_[side]->anchor) : hulls_[side]->corners[i];
    }

    Segment edge(unsigned side, std::size_t i) const {
        const filter::Hull& hull = *hulls_[side];
        return {hull.corners[i], hull.corners[(i + 1) * static_cast<std::size_t>(i + 1 < hull.edges)]};
    }

private:
    static const filter::Hull* hull_of(const filter::Form& form) {
        static constexpr filter::Hull::EdgeBlock at_anchor{};
        static constexpr filter::Hull lone_corner{&at_anchor, 1};
        const filter::ConvexForm* convex = convex_of(form);
        return convex != nullptr ? &convex->hull : &lone_corner;
    }

    std::array<const filter::Form*, 2> forms_;
    std::array<const filter::Hull*, 2> hulls_;
};

inline Hulls hulls_of(const SweepQuery& query) {
    return {query.operands[0].part->form, query.operands[1].part->form};
}

/// Positive if the outside is to the left of the edges.
inline Sign outside_of(const filter::Hull& hull) {
    const Vec<double> normal{hull.blocks[0].normal_x[0], hull.blocks[0].normal_y[0]};
    return exact::sign(cross(vec<double>(hull.corners[1]) - vec<double>(hull.corners[0]), normal));
}

struct ConvexCandidates {
    bool complete = false;      ///< False if this stage is not for this sweep. It then says nothing.
    bool starts_apart = false;  ///< If true, surely, even taken as closed.

    // For each side: a bit for each edge of the other that is listed, and for those a bit a corner of its
    // own.
    std::array<std::uint32_t, 2> edges{};
    std::array<std::array<std::uint32_t, filter::Hull::most_edges>, 2> corners;
};

/// If their closures start apart, every event at their first contact is of a listed corner with a listed edge
/// or an end of it.
ConvexCandidates convex_candidates(const SweepQuery& query);

/// Hands over the events of a complete list of candidates, for closed parts.
void search_events(const SweepQuery& query, const ConvexCandidates& candidates, Collector& collector);

}  // namespace graze::sweep
