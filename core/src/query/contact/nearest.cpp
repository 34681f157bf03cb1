// The distance is known, so only the curves of the convolution within it are made, and the nearest gives the
// points. Where the shapes touch, or all but do, their difference has no direction, and the way out of the
// closed shapes is the normal.
#include "core/src/query/contact/nearest.hpp"

#include <limits>
#include <tuple>

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/depth_search.hpp"
#include "core/src/query/contact/doubled_edge.hpp"

namespace graze::contact {
namespace {

/// Whether the origin lies straight out along the site's normal.
bool faces_origin(const Curve& curve, const CurvePoint& on_curve) {
    return !on_curve.is_end && dot(curve.at(on_curve), on_curve.normal) <= 0;
}

const Curve& nearest_curve(const RecycledVector<Curve>& curves, double error) {
    // Of curves that are as near but for rounding, one that has its own normal there.
    return *std::ranges::min_element(curves, {}, [&](const Curve& curve) {
        const CurvePoint on_curve = nearest_point(curve, {});
        return std::tuple(length(curve.at(on_curve)) + (faces_origin(curve, on_curve) ? 0 : error / 8),
                          curve.order());
    });
}

/// Whether a length in the frame's units is too short to have a direction.
bool is_touch(const LocalFrame& frame, double gap) {
    return gap <=
           std::max(frame.size() * 0x1p-40, frame.scale().shrunk(std::numeric_limits<double>::denorm_min()));
}

Vec normal_at(const Convolution& convolution, const Curve& curve, const CurvePoint& on_curve) {
    const Vec place = curve.at(on_curve);
    if (is_touch(convolution.frame, length(place))) {
        const double room = least_room(convolution);
        const std::optional<WayOut> way = nearest_way_out(convolution, room, 64 * room);
        const Vec normal = way ? way->normal : on_curve.normal;
        // The widest of these gaps are still wide enough to contradict it.
        if (is_touch(convolution.frame, 4 * length(place + normal * length(place)))) return normal;
    }
    return faces_origin(curve, on_curve) ? on_curve.normal : exact::unit_vector({-place.x, -place.y});
}

Separation separation_by(const Convolution& convolution, const RecycledVector<Curve>& curves,
                         double distance) {
    const Curve& curve = nearest_curve(curves, convolution.frame.error());
    const CurvePoint on_curve = nearest_point(curve, {});
    const Vec normal = normal_at(convolution, curve, on_curve);
    return Separation{distance,
                      {normal.x + 0.0, normal.y + 0.0},
                      convolution.points_at(curve, on_curve, curve.at(on_curve))};
}

}  // namespace

Separation separation_at(const Operand& a, Obstacles obstacles, double distance) {
    // The rounded distance goes by the coordinates. So it may fall short by more than a frame's error, and
    // between tiny shapes at large coordinates by more than their size.
    RecycledVector<Curve> curves;
    double excess = 0;
    do {
        const LocalFrame frame(a, obstacles, distance + excess);
        StepBudget budget = StepBudget::unlimited();
        const double margin =
            std::max(4 * frame.error(),
                     frame.scale().shrunk(std::max(excess, std::numeric_limits<double>::denorm_min())));
        const double gap = frame.scale().shrunk(distance);
        // An edge with no interior is in nobody's way, so it gives the normal only if nothing else touches.
        for (const Closure closure : {Closure::true_closure, Closure::every_edge}) {
            if (closure == Closure::true_closure && !is_touch(frame, gap)) continue;
            const Convolution convolution{frame, a, obstacles, budget, closure, true};
            convolution.find_within(gap + margin, curves);
            if (!curves.empty()) return separation_by(convolution, curves, distance);
        }
        excess = frame.scale().grown(16 * margin);
    } while (distance > 0 && excess < 0x1p340);
    return touch_on_doubled_edge(a, obstacles);
}

}  // namespace graze::contact
