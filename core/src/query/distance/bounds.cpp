// The box around a posed shape. Where no turn rounds, each side is the nearest double that will do.
#include <graze/shape.hpp>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/overloaded.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/filter/upright.hpp"
#include "core/src/query/distance/pieces.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

double sum_rounded_up(double a, double b) {
    const auto [sum, lost] = exact::two_sum(a, b);
    return lost > 0 ? std::nextafter(sum, HUGE_VAL) : sum;
}

/// Holds the sum of any two points, one from each box.
Box box_sum(const Box& a, const Box& b) {
    const auto rounded_down = [](double x, double y) { return 0 - sum_rounded_up(-x, -y); };
    return {{rounded_down(a.min.x, b.min.x), rounded_down(a.min.y, b.min.y)},
            {sum_rounded_up(a.max.x, b.max.x), sum_rounded_up(a.max.y, b.max.y)}};
}

Box widened(const Box& box, double radius) { return box_sum(box, {{-radius, -radius}, {radius, radius}}); }

Box carried_box(std::span<const Point> points, const exact::ApproxPose& pose) {
    const auto box_at = [&](Point at) {
        return exact::box_around(point(pose.carry(exact::vec<double>(at))));
    };
    Box box = box_at(points.front());
    for (const Point at : points) box = exact::merged(box, box_at(at));
    return box;
}

Box carried_box(const shape::PreparedArc& arc, const exact::ApproxPose& pose) {
    const Arc& source = arc.source;
    if (arc.angle == shape::ArcAngle::full)
        return widened(carried_box({&source.center, 1}, pose), source.radius);
    const gap::ArcPiece piece = carried(gap::ArcPiece{exact::vec<double>(source.center), source.radius,
                                                      arc.from_unit, arc.to_unit, arc.angle},
                                        pose);
    Box box = exact::box_around(point(piece.at(piece.from)), point(piece.at(piece.to)));
    for (const gap::Vec axis : {gap::Vec{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        if (spans(piece, axis)) box = exact::merged(box, exact::box_around(point(piece.at(axis))));
    }
    return exact::grown(box, exact::box_slack(exact::taxicab(piece.center) + piece.radius));
}

Box primitive_box(const shape::Primitive& primitive, const exact::ApproxPose& pose) {
    const Overloaded measure{
        [&](Point at) {
            return carried_box({&at, 1}, pose);
        },
        [&](const Segment& segment) {
            return carried_box(std::array{segment.a, segment.b}, pose);
        },
        [&](const shape::PreparedArc& arc) { return carried_box(arc, pose); },
        [&](const shape::PreparedSector& sector) {
            return exact::merged(carried_box(sector.arc, pose),
                                 carried_box({&sector.arc.source.center, 1}, pose));
        },
        [&](const shape::PreparedPolygon& polygon) { return carried_box(polygon.points, pose); },
    };
    return std::visit(measure, primitive);
}

Box turned_part_box(const shape::Part& part, Turn turn) {
    const double offset = part.approx_offset() * (part.offset && !part.offset->is_double ? 1 + 0x1p-50 : 1);
    if (!part.transform && exact::is_upright(turn))
        return widened(filter::turned_by_quarters(primitive_box(part.primitive, {}), turn), offset);
    exact::ApproxPose pose{exact::rotor_of(turn)};
    if (part.transform) pose = compose(pose, part.transform->approx);
    return exact::grown(primitive_box(part.primitive, pose), offset + exact::box_slack(part.reach));
}

}  // namespace

std::optional<Box> Shape::bounds(const Pose& pose) const {
    return in_default_float_mode([&]() -> std::optional<Box> {
        const Turn turn = checked(pose).turn;
        std::optional<Box> box;
        const shape::PartsOnStack list(*prepared_);
        for (const shape::Part& part : list->parts) {
            const Box of_part = turned_part_box(part, turn);
            box = exact::merged(box.value_or(of_part), of_part);
        }
        if (!box) return std::nullopt;
        return box_sum(*box, exact::box_around(pose.at));
    });
}

}  // namespace graze
