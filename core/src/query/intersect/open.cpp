// The boundaries of two shapes cut the plane into points, stretches of curve and regions, each wholly in or
// out of each shape. If one is in both, follow it, or a piece of its border, until that piece ends or crosses
// the other boundary. Nothing changes on the way that matters: where a ring only crosses itself, the inside
// just swaps sides.
//
// So it is enough to look at the ends of all pieces and at the crossings, and an infinitesimal step along and
// beside the pieces from there. That asks nothing of a polygon: rings may cross, double back or collapse.
#include "core/src/query/intersect/open.hpp"

#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/outline.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::narrow {
namespace {

using Path = std::variant<Line, Round>;

// Points and curves have nothing to open.
bool belongs(const Probe& point, const Site& site) { return touches(point, site); }
bool belongs(const Probe& point, const FramedSegment& segment) { return touches(point, segment); }
bool belongs(const Probe& point, const FramedArc& arc) { return touches(point, arc); }

/// The search for a common point. It is one class for all 15 pairs, which differ only in their pieces.
class Search {
public:
    Search(const Outline& first, const Outline& second) : first_(first), second_(second) {}

    bool finds_point() const {
        return at_ends(first_, second_) || at_ends(second_, first_) || at_crossings();
    }

private:
    bool at_ends(const Outline& shape, const Outline& other) const {
        return shape.any_piece_near(other.box(), [&](const auto& piece) { return at_ends(piece); });
    }

    bool at_ends(const FramedSegment& segment) const {
        if (!segment.has_length()) return in_both(Probe{segment.a, rough_box(segment.a), segment.support()});
        return around(segment.a, segment.support()) || around(segment.b, segment.support());
    }

    bool at_ends(const Spoke& spoke) const {
        return around(spoke.circle.center, spoke.ray) ||
               around(exact::ArcEnd{spoke.circle, spoke.ray.heading}, spoke.ray);
    }

    bool at_ends(const FramedArc& arc) const {
        return around(exact::ArcEnd{arc.circle, arc.from().heading}, arc.circle) ||
               around(exact::ArcEnd{arc.circle, arc.to().heading}, arc.circle);
    }

    bool at_crossings() const {
        const auto test = [&](const auto& a, const auto& b) {
            return has_length(a) && has_length(b) && at_crossings(a, b);
        };
        const FramedPolygon* polygon = first_.whole_polygon();
        const FramedPolygon* other = second_.whole_polygon();
        if (polygon != nullptr && other != nullptr) return any_edge_pair(*polygon, *other, test);
        return first_.any_piece_pair(second_, test);
    }

    /// Segments that meet at an end meet at an input point, which is far cheaper than a constructed one.
    bool at_crossings(const FramedSegment& a, const FramedSegment& b) const {
        if (!touches(a, b)) return false;
        for (const auto& [segment, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
            for (const Site* end : {&segment->a, &segment->b}) {
                if (!touches(*end, *other)) continue;
                const bool seen_as_an_end = coincide(other->a, *end) || coincide(other->b, *end);
                return !seen_as_an_end && around(*end, other->support());
            }
        }
        return at_crossings<FramedSegment, FramedSegment>(a, b);
    }

    template <class A, class B>
    bool at_crossings(const A& a, const B& b) const {
        const Box near = std::min(rough_box(a), rough_box(b), [](const Box& one, const Box& another) {
            return exact::half_perimeter(one) < exact::half_perimeter(another);
        });
        const auto test = [&](const Spot& spot) {
            return around(spot, near, a.support()) || around(spot, near, b.support());
        };
        return any_crossing(a, b, test);
    }

    bool around(const auto& end, const Path& path) const { return around(end, rough_box(end), path); }

    bool around(const Spot& spot, const Box& near, const Path& path) const {
        const Probe still{spot, near, path};
        if (!in_closure(still, first_) || !in_closure(still, second_)) return false;
        for (const Sign aside : {Sign::positive, Sign::negative, Sign::zero}) {
            for (const Sign step : {Sign::positive, Sign::negative}) {
                if (in_both({spot, near, path, step, aside})) return true;
            }
        }
        return in_both(still);
    }

    static bool in_closure(const Probe& probe, const Outline& shape) {
        return std::visit([&](const auto& kind) { return touches(probe, kind); }, shape.kind());
    }

    bool in_both(const Probe& probe) const {
        const auto holds_probe = [&](const auto& kind) { return belongs(probe, kind); };
        return std::visit(holds_probe, first_.kind()) && std::visit(holds_probe, second_.kind());
    }

    const Outline& first_;
    const Outline& second_;
};

}  // namespace

bool share_point(const Outline& a, const Outline& b) {
    // The simpler shape is asked first, so a polygon is searched only for points that are in the other.
    return (a.index() <= b.index() ? Search(a, b) : Search(b, a)).finds_point();
}

bool share_point(const exact::Frame& frame, const shape::Primitive& first, const shape::Primitive& second) {
    return share_point(Outline(frame.first(), first), Outline(frame.second(), second));
}

}  // namespace graze::narrow
