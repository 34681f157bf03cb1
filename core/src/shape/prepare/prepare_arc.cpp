#include "core/src/shape/prepare/prepare_arc.hpp"

#include "core/src/predicates/predicates.hpp"

namespace graze::prepare {
namespace {

using exact::Sign;
using exact::Vec;
using shape::ArcAngle;

ArcAngle classify_angle(const shape::PreparedArc& arc) {
    if (arc.source.from == arc.source.to) return ArcAngle::full;
    const Pose none;
    const exact::RelativePose relative(none, none, true);
    exact::PairFrame frame(relative, {}, {});
    const exact::Heading from = heading(frame.first(), arc.source.from, arc.from_unit);
    const exact::Heading to = heading(frame.first(), arc.source.to, arc.to_unit);

    const Sign turn = orientation(from, to);
    if (turn == Sign::zero && dot_sign(from, to) == Sign::positive) return ArcAngle::full;
    return turn == Sign::negative ? ArcAngle::major : ArcAngle::minor;
}

/// Exact, since a product with 0 or ±1 is.
bool passes(const shape::PreparedArc& arc, Vec<double> axis) {
    const auto after_from = [&] { return cross({arc.source.from.x, arc.source.from.y}, axis) >= 0; };
    const auto before_to = [&] { return cross({arc.source.to.x, arc.source.to.y}, axis) <= 0; };
    return within_angle(arc.angle, after_from, before_to);
}

}  // namespace

shape::PreparedArc prepare_arc(const Arc& arc) {
    shape::PreparedArc prepared{
        .source = arc, .from_unit = exact::unit_vector(arc.from), .to_unit = exact::unit_vector(arc.to)};
    prepared.angle = classify_angle(prepared);
    return prepared;
}

Box box_of(const shape::PreparedArc& arc) {
    const auto on_rim = [&](Vec<double> unit) {
        return point(exact::vec<double>(arc.source.center) + unit * arc.source.radius);
    };
    Box box = exact::box_around(on_rim(arc.from_unit), on_rim(arc.to_unit));
    for (const Vec<double> axis : {Vec<double>{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        if (passes(arc, axis)) box = exact::merged(box, exact::box_around(on_rim(axis)));
    }
    // Each point above is off by 6u of the radius and u of itself. Growing the box rounds once more.
    return exact::grown(box, 0x1p-49 * (reach_of(arc.source) + exact::least_extent));
}

double reach_of(const Arc& arc) { return exact::taxicab(exact::vec<double>(arc.center)) + 2 * arc.radius; }

}  // namespace graze::prepare
