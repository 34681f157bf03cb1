#include "core/src/query/distance/convex_core.hpp"

#include <boost/iterator/counting_iterator.hpp>

#include "core/src/numeric/exact.hpp"
#include "core/src/query/distance/pieces.hpp"
#include "core/src/shape/convex_part.hpp"
#include "core/src/shape/feature_id.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"

namespace graze::gap {
namespace {

using exact::Sign;
using exact::vec;
using shape::ConvexCore;
using shape::ConvexPart;
using shape::PreparedPolygon;

void set_ring(ConvexCore& core, const ConvexPart& convex, const shape::Part& part) {
    const auto corners = static_cast<unsigned>(convex.corners.size());
    core.radius = part.approx_offset() + convex.radius;
    core.winding = convex.clockwise ? -1 : 1;
    for (unsigned place = 0; place < ConvexCore::most_corners; ++place) {
        const unsigned i = std::min(place, corners - 1);
        const Vec corner = vec<double>(convex.corners[i]);
        const Vec edge = vec<double>(convex.corners[(i + 1) % corners]) - corner;
        if (corners > 1 && squared_length(edge) < negligible_square) return;
        const double size = length(edge);
        const Vec normal = corners > 1 ? Vec{edge.y / size, -edge.x / size} * core.winding : Vec{0, 1};
        core.x[place] = corner.x;
        core.y[place] = corner.y;
        core.normal_x[place] = normal.x;
        core.normal_y[place] = normal.y;
        core.offset[place] = dot(normal, corner);
        core.length[place] = size;
        if (corners > 2) core.shortest = std::min(core.shortest, size);
        core.next[place] = static_cast<std::uint8_t>((i + 1) % corners);
        core.previous[place] = static_cast<std::uint8_t>((i + corners - 1) % corners);
        core.features[place] = feature_of(part, core.spans_edges ? core.point_numbers[i]
                                                : corners > 2    ? i
                                                                 : 0);
    }
    core.corners = corners;
}

bool is_straight(Point before, Point corner, Point after) {
    const Vec in = vec<double>(corner) - vec<double>(before);
    const Vec out = vec<double>(after) - vec<double>(corner);
    if (dot(in, out) <= 0 || prepare::sure_turn(in, out) != Sign::zero) return false;
    const auto middle = vec<exact::Exact>(corner);
    return cross(middle - vec<exact::Exact>(before), vec<exact::Exact>(after) - middle).sign() == Sign::zero;
}

/// If that leaves a ConvexPart. An overlap then ends where the side does, and not at a point in its middle.
void set_ring_without_straight_corners(ConvexCore& core, const shape::Part& part) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr || !polygon->filled || polygon->ring_starts.size() != 1) return;
    const std::span<const Point> points = polygon->points;
    ConvexPart convex;
    for (std::uint32_t i = 0; i + 1 < points.size(); ++i) {
        if (is_straight(points[i > 0 ? i - 1 : points.size() - 2], points[i], points[i + 1])) continue;
        if (convex.corners.size() == ConvexPart::most_corners) return;
        core.point_numbers[convex.corners.size()] = i;
        convex.corners.push_back(points[i]);
    }
    const std::size_t corners = convex.corners.size();
    if (corners < 3 || corners + 1 == points.size()) return;
    const Sign winding = prepare::convex_winding({convex.corners.data(), corners});
    if (winding == Sign::zero) return;
    convex.clockwise = winding == Sign::negative;
    core.spans_edges = true;
    set_ring(core, convex, part);
}

}  // namespace

ConvexCore make_convex_core(const detail::PreparedShape& shape) {
    ConvexCore core{.size = exact::half_perimeter(shape.box), .reach = shape.reach};
    if (shape.parts().size() != 1 || shape.parts().front().transform) return core;
    const shape::Part& part = shape.parts().front();
    if (const std::optional<ConvexPart> convex = ConvexPart::of(part)) {
        set_ring(core, *convex, part);
    } else {
        set_ring_without_straight_corners(core, part);
    }
    return core;
}

FeatureId edge_at(const detail::PreparedShape& shape, const Pose& pose, FeatureId side, Point place) {
    const ConvexCore& core = convex_core_of(shape);
    const shape::Part& part = shape.parts().front();
    const std::span<const Point> points = std::get<PreparedPolygon>(part.primitive).points;
    const auto edges = static_cast<std::uint32_t>(points.size() - 1);
    const auto corner = static_cast<unsigned>(std::ranges::find(core.features, side) - core.features.begin());
    const std::uint32_t first = core.point_numbers[corner];
    const std::uint32_t count = (core.point_numbers[core.next[corner]] + edges - first) % edges;

    const Vec local =
        turned(vec<double>(place) - vec<double>(pose.at), conjugate(exact::rotor_of(pose.turn)));
    const Vec along = left_of(core.normal(corner)) * core.winding;
    const auto is_passed = [&](std::uint32_t i) {
        return dot(local - vec<double>(points[i % edges]), along) >= 0;
    };
    using Number = boost::counting_iterator<std::uint32_t>;
    return feature_of(
        part, (*std::partition_point(Number(first + 1), Number(first + count), is_passed) - 1) % edges);
}

}  // namespace graze::gap
