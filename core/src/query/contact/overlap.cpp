#include "core/src/query/contact/overlap.hpp"

#include <stdexcept>

#include "core/src/query/contact/depth_search.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"

namespace graze::contact {
namespace {

/// By their slopes, as the sines of two steep arms round alike. An arm may be zero.
unsigned flatter_of(const std::array<Vec, 2>& arms, Vec normal) {
    const auto rise = [&](unsigned i) { return -dot(arms[i], normal); };
    const auto run = [&](unsigned i) { return std::abs(cross(arms[i], normal)); };
    return arms[0] == Vec{} || rise(1) * run(0) < rise(0) * run(1) ? 1 : 0;
}

/// Follows the flatter arm of the corner that runs along the curve, for as long as it is over the edge.
std::optional<ManifoldPoint> other_end_of(const Convolution& convolution, const WayOut& way, double depth) {
    const Curve& curve = way.curve;
    // At the very end of a curve, the normal is its own only but for rounding.
    if (curve.is_arc() || exact::taxicab(way.normal - curve.from) > 0x1p-44) return std::nullopt;
    const unsigned flatter = flatter_of(curve.arms, way.normal);
    const Vec arm = curve.arms[flatter];
    const double whole = length(curve.way);
    const Vec along = curve.way * (1 / whole);
    const double error = convolution.frame.error();
    // As a point goes along the arm, the edge's point that it meets goes the other way.
    const double run = -dot(arm, along);
    if (std::abs(run) <= error) return std::nullopt;

    // A buffer lies out along the arm's own normal.
    const Vec across = left_of(arm) * (1 / length(arm));
    const double radius = curve.source.edge_is_of_b ? curve.radius - curve.radius_of_b : curve.radius_of_b;
    const Vec start = ((dot(across, way.normal) > 0 ? across : -across) - way.normal) * radius;
    const double behind = dot(way.on_curve.core - curve.start - start, along);
    const double share = std::min((run > 0 ? whole - behind : behind) / std::abs(run), 1.0);
    const Vec to_end = start + arm * share;
    const double other_depth = depth + dot(to_end, way.normal);
    if (share < 0 || std::abs(dot(to_end, along)) <= error || other_depth < -error) return std::nullopt;

    Curve moved = curve;
    if (!curve.source.edge_is_of_b) moved.core_of_b = curve.core_of_b + to_end;
    moved.source.indices[curve.source.edge_is_of_b ? 0 : 1] = curve.arm_indices[flatter];
    const CurvePoint on_curve{way.on_curve.core - along * dot(to_end, along), way.normal};
    return ManifoldPoint{convolution.points_at(moved, on_curve, way.normal * other_depth),
                         convolution.frame.scale().grown(std::max(other_depth, 0.0))};
}

std::optional<Overlap> overlap_with_room(const Convolution& convolution, double room, double limit,
                                         double least) {
    const std::optional<WayOut> way = nearest_way_out(convolution, room, limit, least);
    if (!way) return std::nullopt;
    const double unit = convolution.frame.scale().grown(1);
    const double depth = std::max(dot(way->translation, way->normal), 0.0);
    return Overlap{{depth * unit,
                    {way->normal.x + 0.0, way->normal.y + 0.0},
                    convolution.points_at(way->curve, way->on_curve, way->translation),
                    other_end_of(convolution, *way, depth)},
                   way->translation * unit,
                   way->lean * unit};
}

bool leads_to_a_free_double(const Convolution& convolution, const Overlap& overlap) {
    const Operand& a = convolution.a;
    const Point free = overlap.free_position(a.pose.at, [&](Point at) {
        return !hits_any({a.shape, {at, a.pose.turn}}, convolution.obstacles);
    });
    const Vec detour = exact::vec<double>(free) - exact::vec<double>(a.pose.at) - overlap.translation;
    return convolution.frame.scale().shrunk(exact::taxicab(detour)) <= 64 * spacing_of_doubles(convolution);
}

/// Far from the origin, the nearest way out may end between the doubles. Then it is passed over.
std::optional<Overlap> overlap_in(const Convolution& convolution, double limit, double least = 0) {
    const double room = least_room(convolution);
    const double spacing = spacing_of_doubles(convolution);
    const std::optional<Overlap> found = overlap_with_room(convolution, room, limit, least);
    if (!found || spacing <= room || leads_to_a_free_double(convolution, *found)) return found;
    return overlap_with_room(convolution, spacing, limit, least);
}

}  // namespace

bool hits_any(const Operand& a, Obstacles obstacles) {
    return std::ranges::any_of(obstacles, [&](const Operand& b) {
        return intersect::shapes_hit(*a.shape, a.pose, *b.shape, b.pose);
    });
}

std::optional<Overlap> overlap_within(const Operand& a, Obstacles obstacles, double least, double range,
                                      StepBudget& budget) {
    const LocalFrame frame(a, obstacles, range);
    return overlap_in({frame, a, obstacles, budget}, frame.scale().shrunk(range),
                      frame.scale().shrunk(least));
}

Overlap overlap_of(const Operand& a, Obstacles obstacles) {
    const LocalFrame frame(a, obstacles);
    StepBudget budget;
    const Convolution convolution{frame, a, obstacles, budget};
    // Each obstacle touches `a`, so twice the size is enough to leave them all.
    const double room = std::max(least_room(convolution), 2 * spacing_of_doubles(convolution));
    const std::optional<Overlap> found = overlap_in(convolution, 4 * (frame.size() + room));
    if (!found) throw std::logic_error("graze found no way out of an overlap");
    return *found;
}

}  // namespace graze::contact
