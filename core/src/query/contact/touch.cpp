#include "core/src/query/contact/touch.hpp"

#include <algorithm>

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/convolution.hpp"
#include "core/src/query/intersect/part_pair.hpp"

namespace graze::contact {
namespace {

std::pair<Vec, double> inward_from_end(const Curve& curve, const CurvePoint& on_curve, double margin) {
    if (curve.is_arc()) return {};
    const double whole = length(curve.way);
    const double behind = length(on_curve.core - curve.start);
    const double from_end = std::min(behind, whole - behind);
    if (from_end > margin) return {};
    return {curve.way * ((2 * behind < whole ? 1 : -1) / whole), from_end};
}

}  // namespace

double touch_tolerance(const LocalFrame& frame, Point at) {
    const double coordinates = std::max(exact::taxicab(exact::vec<double>(at)), 0x1p-1023);
    return frame.scale().grown(16 * frame.error()) + coordinates * 0x1p-47;
}

void find_touches(const LocalFrame& frame, const Operand& a, Obstacles obstacles,
                  RecycledVector<Touch>& touches) {
    const double tolerance = frame.scale().shrunk(touch_tolerance(frame, a.pose.at));
    StepBudget budget = StepBudget::unlimited();
    RecycledVector<Curve> curves;
    Convolution{frame, a, obstacles, budget}.find_within(tolerance, curves);
    std::ranges::sort(curves, {}, &Curve::order);

    touches.clear();
    for (const Curve& curve : curves) {
        const CurvePoint on_curve = nearest_point(curve, {});
        const Curve::Source& source = curve.source;
        const bool is_blunt = !curve.is_arc() || curve.radius > 0x1p28 * tolerance;
        const auto [inward, from_end] = inward_from_end(curve, on_curve, 0x1p13 * tolerance);
        touches.push_back({
            .obstacle = source.obstacle,
            .point = frame.in_world(curve.on_b(on_curve)),
            .normal = on_curve.normal,
            .gap = frame.scale().grown(-dot(curve.at(on_curve), on_curve.normal)),
            .inward = inward,
            .from_end = frame.scale().grown(from_end),
            .is_sure = curve.is_solid && is_blunt && (!curve.is_two_sided || curve.radius > 2 * tolerance),
            .is_open = intersect::is_open(a.shape->parts()[source.parts[0]]) ||
                       intersect::is_open(obstacles[source.obstacle].shape->parts()[source.parts[1]]),
            .is_convex_arc = curve.is_arc() && curve.radius >= 0,
            .is_blunt = is_blunt,
            .radius = curve.is_arc() ? frame.scale().grown(curve.radius) : 0,
            .end_normals = {curve.from, curve.to},
        });
    }
}

}  // namespace graze::contact
