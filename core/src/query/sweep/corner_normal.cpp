#include "core/src/query/sweep/corner_normal.hpp"

#include <boost/container/static_vector.hpp>

namespace graze::sweep {
namespace {

using Vectors = boost::container::static_vector<Vec<double>, 5>;

Vec<double> unit_or_east(Vec<double> way) {
    return way.x == 0 && way.y == 0 ? Vec<double>{1, 0} : exact::unit_vector({way.x, way.y});
}

Vectors arms_of(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    const auto [before, after] = neighbours_of(polygon, i);
    Vectors arms;
    for (const Point to : {polygon.points[after], polygon.points[before]}) {
        if (to != polygon.points[i]) arms.push_back(vec<double>(to) - vec<double>(polygon.points[i]));
    }
    return arms;
}

/// The ways in which pieces leave a point, in its part's coordinates.
Vectors arms_of(const shape::Primitive& primitive, const Feature& point) {
    const auto along_rim = [&] { return left_of(point.index == 0 ? point.unit() : -point.unit()); };
    const Overloaded arms{
        [](Point /*lone*/) { return Vectors{}; },
        [&](const Segment& segment) {
            return Vectors{vec<double>(point.index == 0 ? segment.b : segment.a) - vec<double>(point.a)};
        },
        [&](const shape::PreparedArc& /*any*/) { return Vectors{along_rim()}; },
        [&](const shape::PreparedSector& sector) {
            return point.kind == Feature::Kind::tip ? Vectors{along_rim(), -point.unit()}
                                                    : Vectors{sector.arc.from_unit, sector.arc.to_unit};
        },
        [&](const shape::PreparedPolygon& polygon) { return arms_of(polygon, point.index); },
    };
    return std::visit(arms, primitive);
}

Vec<double> heading_at(const SweepQuery& query, const Feature& point) {
    const RelativeMotion& motion = query.motion;
    if (motion.swings) {
        const Vec<double> local =
            point.kind == Feature::Kind::tip ? point.approx_tip() : vec<double>(point.a);
        return unit_or_east(Path<double>{true, motion.clockwise}.velocity(query.approx[1].carry(local)));
    }
    const Vec<Real> by = exact_slide(motion);
    return unit_or_east({by.x.estimate().in_units_of(), by.y.estimate().in_units_of()});
}

}  // namespace

Vec<double> normal_between_points(const SweepQuery& query, const Event& event, const Instant& instant) {
    // Unit vectors that the normal should agree with.
    const Vec<double> back = -heading_at(query, event.features[1]);
    Vectors wanted{back};
    const Vec<double> rotor_a = turned(query.approx[0].rotor, instant.bend + Vec<double>{1, 0});
    for (const Vec<double> arm : arms_of(query.primitive(0), event.features[0]))
        wanted.push_back(turned(unit_or_east(arm), rotor_a));
    for (const Vec<double> arm : arms_of(query.primitive(1), event.features[1]))
        wanted.push_back(-turned(unit_or_east(arm), query.approx[1].rotor));

    const auto least_dot = [&](Vec<double> normal) {
        double least = 1;
        for (const Vec<double> way : wanted) least = std::min(least, dot(way, normal));
        return least;
    };
    Vec<double> best = back;
    for (const Vec<double> way : wanted) {
        for (const Vec<double> normal : {left_of(way), -left_of(way)}) {
            const bool goes_along = dot(normal, back) < -0x1p-40;
            if (!goes_along && least_dot(normal) > least_dot(best)) best = normal;
        }
    }
    return best;
}

}  // namespace graze::sweep
