#include "core/src/query/contact/local_frame.hpp"

#include "core/src/base/compiler.hpp"
#include "core/src/base/overloaded.hpp"
#include "core/src/numeric/error_free.hpp"

namespace graze::contact {
namespace {

using exact::Exact;

/// A short arc is worked out from its centre, which may lie far outside its box.
double width_of(const detail::PreparedShape& shape) {
    return exact::half_perimeter(shape.box) + shape.part_list().arc_radius / 64;
}

double greatest(Obstacles obstacles, const auto& measure) {
    double most = 0;
    for (const Operand& obstacle : obstacles) most = std::max(most, measure(*obstacle.shape));
    return most;
}

Vec anchor_of(const shape::Primitive& primitive) {
    const Overloaded anchor{
        [](Point point) { return point; },
        [](const Segment& segment) { return segment.a; },
        [](const shape::PreparedArc& arc) { return arc.source.center; },
        [](const shape::PreparedSector& sector) { return sector.arc.source.center; },
        [](const shape::PreparedPolygon& polygon) { return polygon.points.front(); },
    };
    return exact::vec<double>(std::visit(anchor, primitive));
}

GRAZE_NOINLINE Vec exact_shift(const shape::Part& part, const Pose& pose, Vec anchor, Vec origin,
                               gap::Scale scale) {
    const auto [rotor, shift, divisor] = exact::posed_part(pose, part.transform.get());
    const exact::Vec<Exact> place =
        turned(exact::vec<Exact>(point(anchor)), rotor) + shift - exact::vec<Exact>(point(origin)) * divisor;
    const Exact shrink(scale.shrunk(1.0));
    return {quotient(place.x * shrink, divisor), quotient(place.y * shrink, divisor)};
}

}  // namespace

LocalFrame::LocalFrame(const Operand& a, Obstacles obstacles, double range)
    : size_(width_of(*a.shape) + greatest(obstacles, width_of) + range),
      origin_(exact::vec<double>(a.pose.at)),
      scale_(size_) {
    if (a.shape->reach > far * size_) {
        origin_ = exact::approx_pose(a.pose).carry(exact::middle_of(a.shape->box));
        size_ += (exact::taxicab(origin_) + a.shape->reach) * (0x1p-49 / far);
        scale_ = gap::Scale(size_);
    }
    const double reach = a.shape->reach + greatest(obstacles, [](const auto& shape) { return shape.reach; });
    error_ = exact::point_error * scale_.shrunk(size_ + std::min(reach, far * size_));
}

PlacedPart LocalFrame::place(const shape::Part& part, const Pose& pose) const {
    const Vec anchor = anchor_of(part.primitive);
    const Vec rotor = exact::rotor_of(pose.turn);
    return {
        &part,
        scale_,
        anchor,
        {part.transform ? turned(part.transform->approx.rotor, rotor) : rotor, shift_of(part, pose, anchor)},
        error_};
}

Vec LocalFrame::shift_of(const shape::Part& part, const Pose& pose, Vec anchor) const {
    if (!part.transform && pose.turn.q == 0) {
        const exact::Split x = exact::two_sum(pose.at.x, -origin_.x);
        const exact::Split y = exact::two_sum(pose.at.y, -origin_.y);
        return scale_.shrunk((Vec{x.rounded, y.rounded} + anchor) + Vec{x.lost, y.lost});
    }
    if (part.reach > far * size_ || (part.transform && size_ < exact::loses_nothing_above))
        return exact_shift(part, pose, anchor, origin_, scale_);
    const Vec in_shape = scale_.shrunk(part.transform ? part.transform->approx.carry(anchor) : anchor);
    return scale_.shrunk(exact::vec<double>(pose.at) - origin_) +
           turned(in_shape, exact::rotor_of(pose.turn));
}

}  // namespace graze::contact
