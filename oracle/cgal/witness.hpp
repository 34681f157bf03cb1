// The search for a point that belongs to two figures, whatever is open.
//
// The edges of both cut the plane into vertices, pieces of edge and faces, and each of those cells is wholly
// in a figure or wholly out of it. So it is enough to try one point of each. Every bounded face lies directly
// above some piece, which lets the search go one edge at a time, and never hold the whole arrangement.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/locate.hpp"

namespace graze::oracle::by_cgal {

/// The point of an edge at `x`, which is strictly between its ends.
inline RootPoint point_at(const Edge& edge, const Number& x) {
    if (!edge.circle) return {x, Kernel::Line_2(edge.source, edge.target).y_at_x(x)};
    const RationalPoint center = edge.circle->center();
    const Number upward = CGAL::compare_x(edge.source, edge.target) == CGAL::LARGER ? 1 : -1;
    return {Root(x), Root(center.y(), upward, edge.circle->squared_radius() - CGAL::square(x - center.x()))};
}

/// Tries the cells on and above the edges of `owner`.
class WitnessSearch {
public:
    WitnessSearch(const Figure& owner, const Figure& other) : owner_(owner), other_(other) {}

    bool succeeds() const {
        std::vector<std::size_t> numbers = owner_.index.near(other_.bounds);
        std::ranges::sort(numbers);
        std::optional<std::size_t> after_one_outside;
        for (const std::size_t number : numbers) {
            const Edge& edge = owner_.edges[number];
            const bool starts_outside = edge.continues && after_one_outside == number;
            std::vector<RootPoint> cuts = crossings(edge, other_);
            if (cuts.empty() && (starts_outside || !closure_holds(other_, root_point(edge.source)))) {
                after_one_outside = number + 1;
            } else if (succeeds_along(edge, std::move(cuts))) {
                return true;
            }
        }
        return false;
    }

private:
    Place locate_in_both(const RootPoint& point) const {
        const Place in_other = locate(other_, point);
        return in_other == Place::outside ? in_other : std::min(in_other, locate(owner_, point));
    }

    bool is_witness(const RootPoint& point) const {
        return locate(other_, point) == Place::member && locate(owner_, point) == Place::member;
    }

    bool succeeds_along(const Edge& edge, std::vector<RootPoint> cuts) const {
        const std::vector<RootPoint> own_cuts = crossings(edge, owner_);
        cuts.insert(cuts.end(), own_cuts.begin(), own_cuts.end());
        cuts.insert(cuts.end(), {root_point(edge.source), root_point(edge.target)});
        std::sort(cuts.begin(), cuts.end(), precedes);
        cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            if (succeeds_on_piece(edge, cuts[i - 1], cuts[i])) return true;
        }
        return std::ranges::any_of(cuts, [&](const RootPoint& vertex) { return is_witness(vertex); });
    }

    bool succeeds_on_piece(const Edge& edge, const RootPoint& start, const RootPoint& end) const {
        if (CGAL::compare(start.x(), end.x()) == CGAL::EQUAL) {
            return is_witness({start.x(), Root(between(start.y(), end.y()))});
        }
        const RootPoint middle = point_at(edge, between(start.x(), end.x()));
        const Place place = locate_in_both(middle);
        // A face that is in both figures has its border in both closures.
        if (place != Place::removed) return place == Place::member;
        return owner_.filled && other_.filled && is_witness(in_face_above(middle, edge));
    }

    /// A point between `point`, which is on `edge` at a rational x, and whichever edge comes next above it.
    RootPoint in_face_above(const RootPoint& point, const Edge& edge) const {
        // Any vertical segment that spans the point is right. A short one meets few edges.
        const Number reach = CGAL::abs(edge.target.x() - edge.source.x()) / 65536;
        const Number& x = point.x().a0();
        const RationalPoint bottom(x, between(point.y() - reach, point.y()));
        const RationalPoint top(x, between(point.y(), point.y() + reach));
        const Edge vertical = segment_edge(bottom, top);

        Root ceiling(top.y());
        for (const Figure* figure : {&owner_, &other_}) {
            for (const RootPoint& cut : crossings(vertical, *figure)) {
                if (point.y() < cut.y() && cut.y() < ceiling) ceiling = cut.y();
            }
        }
        return {x, between(point.y(), ceiling)};
    }

    const Figure& owner_;
    const Figure& other_;
};

inline bool have_witness(const Figure& a, const Figure& b) {
    // A figure without area has no points but those on its own edges.
    if (!a.filled) return WitnessSearch(a, b).succeeds();
    return WitnessSearch(b, a).succeeds() || (b.filled && WitnessSearch(a, b).succeeds());
}

}  // namespace graze::oracle::by_cgal
