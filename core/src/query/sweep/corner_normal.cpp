#include "core/src/query/sweep/corner_normal.hpp"

#include <tuple>

namespace graze::sweep {
namespace {

Vec<double> unit_or_east(Vec<double> way) {
    return way.x == 0 && way.y == 0 ? Vec<double>{1, 0} : exact::unit_vector({way.x, way.y});
}

Arms arms_of(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    const auto [before, after] = neighbours_of(polygon, i);
    Arms arms;
    for (const Point to : {polygon.points[after], polygon.points[before]}) {
        if (to != polygon.points[i]) arms.push_back(vec<double>(to) - vec<double>(polygon.points[i]));
    }
    return arms;
}

/// The ways in which pieces leave a point, in its part's coordinates.
Arms arms_of(const shape::Primitive& primitive, const Feature& point) {
    const auto along_rim = [&] { return left_of(point.index == 0 ? point.unit() : -point.unit()); };
    const Overloaded arms{
        [](Point /*lone*/) { return Arms{}; },
        [&](const Segment& segment) {
            return Arms{vec<double>(point.index == 0 ? segment.b : segment.a) - vec<double>(point.a)};
        },
        [&](const shape::PreparedArc& /*any*/) { return Arms{along_rim()}; },
        [&](const shape::PreparedSector& sector) {
            return point.kind == Feature::Kind::tip ? Arms{along_rim(), -point.unit()}
                                                    : Arms{sector.arc.from_unit, sector.arc.to_unit};
        },
        [&](const shape::PreparedPolygon& polygon) { return arms_of(polygon, point.index); },
    };
    return std::visit(arms, primitive);
}

}  // namespace

Arms arms_at(const SweepQuery& query, const Event& event, const Instant& instant, unsigned side) {
    const Vec<double> rotor =
        side == 0 ? turned(query.approx[0].rotor, instant.bend + Vec<double>{1, 0}) : query.approx[1].rotor;
    Arms arms = arms_of(query.primitive(side), event.features[side]);
    for (Vec<double>& arm : arms) arm = turned(unit_or_east(arm), rotor) * (side == 0 ? 1.0 : -1.0);
    return arms;
}

Arms arms_at(const SweepQuery& query, const Event& event, const Instant& instant) {
    Arms arms = arms_at(query, event, instant, 0);
    for (const Vec<double> arm : arms_at(query, event, instant, 1)) arms.push_back(arm);
    return arms;
}

Vec<double> way_back(const SweepQuery& query, const Event& event) {
    const RelativeMotion& motion = query.motion;
    if (motion.swings) {
        const Vec<double> local = event.features[1].approx_center();
        return -unit_or_east(
            FrameMotion<double>{true, motion.clockwise}.velocity(query.approx[1].carry(local)));
    }
    if (motion.drift == 0) return -unit_or_east(motion.by);
    const Vec<Real> by = exact_slide(motion);
    return -unit_or_east({by.x.estimate().in_units_of(), by.y.estimate().in_units_of()});
}

/// It is `back`, or square to the arm that is farthest from that on one side.
CornerNormal corner_normal(std::span<const Vec<double>> arms, Vec<double> back) {
    if (arms.empty()) return {back};
    const auto overlap = [&](Vec<double> normal) {
        double most = 0;
        for (const Vec<double> arm : arms) most = std::max(most, -dot(arm, normal));
        return most;
    };
    // The second term decides where the first is no more than rounding.
    const auto cost = [&](Vec<double> normal) { return overlap(normal) - dot(normal, back) * 0x1p-28; };
    const auto [rightmost, leftmost] = std::ranges::minmax(arms, {}, [&](Vec<double> arm) {
        return std::tuple(angle_of({dot(back, arm), cross(back, arm)}), arm.x, arm.y);
    });
    Vec<double> best = back;
    for (const Vec<double> normal :
         {left_of(rightmost), -left_of(leftmost), -left_of(rightmost), left_of(leftmost)}) {
        const bool goes_along = dot(normal, back) < -0x1p-40;
        if (!goes_along && cost(normal) < cost(best)) best = normal;
    }
    return {best, overlap(best) < 0x1p-28};
}

}  // namespace graze::sweep
