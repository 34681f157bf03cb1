// Two convex polygons are apart when all corners of one lie strictly outside an edge of the other. Corners on
// the edge's line keep their interiors apart too, and each is the closure of its interior, so it is all one
// whether both are open or either.
#include "core/src/query/intersect/convex_polygons.hpp"

#include <algorithm>
#include <span>

#include <boost/container/static_vector.hpp>

#include "core/src/query/intersect/framed.hpp"

namespace graze::intersect {
namespace {

std::span<const Point> corners_of(const filter::ConvexForm& polygon) {
    return {polygon.hull.corners, polygon.hull.edges};
}

/// As neighbours in a mesh do.
bool share_a_corner(const filter::ConvexForm& a, const filter::ConvexForm& b) {
    return std::ranges::find_first_of(corners_of(a), corners_of(b)) != corners_of(a).end();
}

class FramedHull {
public:
    FramedHull(const Side& side, const filter::ConvexForm& polygon) : inside_(polygon.winding) {
        for (const Point corner : corners_of(polygon)) corners_.push_back(input_point(side, corner));
        corners_.push_back(input_point(side, polygon.hull.corners[0]));
    }

    bool has_edge_that_parts(const FramedHull& other, bool open) const {
        const std::span<const InputPoint> corners(other.corners_.data(), other.corners_.size() - 1);
        const Sign least_inside = open ? Sign::positive : Sign::zero;
        for (std::size_t i = 0; i + 1 < corners_.size(); ++i) {
            const InputPoint& a = corners_[i];
            const InputPoint& b = corners_[i + 1];
            const auto is_inside = [&](const InputPoint& p) {
                return side(a, b, p) * inside_ >= least_inside;
            };
            if (!any_clearly_on(inside_, a, b, corners) && std::ranges::none_of(corners, is_inside))
                return true;
        }
        return false;
    }

private:
    Sign inside_;
    boost::container::static_vector<InputPoint, filter::Hull::most_edges + 1>
        corners_;  ///< The first is last too.
};

}  // namespace

bool convex_polygons_meet(const exact::PairFrame& frame, const filter::ConvexForm& first,
                          const filter::ConvexForm& second, bool open) {
    if (!open && frame.sides_coincide() && share_a_corner(first, second)) return true;
    const FramedHull a(frame.first(), first);
    const FramedHull b(frame.second(), second);
    return !a.has_edge_that_parts(b, open) && !b.has_edge_that_parts(a, open);
}

}  // namespace graze::intersect
