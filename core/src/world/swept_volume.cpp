#include "core/src/world/swept_volume.hpp"

#include <bit>

namespace graze::world {
namespace {

using exact::taxicab;
using exact::vec;
using sweep::BoundingCapsule;

BoundingCapsule capsule_of(const detail::PreparedShape& shape) {
    const shape::Part& part = shape.parts().front();
    const auto* segment = std::get_if<Segment>(&part.primitive);
    if (segment != nullptr && shape.parts().size() == 1 && !part.transform)
        return {vec<double>(segment->a), vec<double>(segment->b), part.approx_offset()};
    return BoundingCapsule::around(shape.box);
}

}  // namespace

SweptVolume::SweptVolume(const PosedShape& mover, const sweep::RelativeMotion& motion)
    : coordinates_(motion),
      culls_(mover.prepared().fast_stage),
      origin_(vec<double>(motion.origin(mover.pose))) {
    const exact::ApproxPose pose = exact::approx_pose(mover.pose, point(origin_));
    // A body's box is rounded where it lies, and may fall short by that much.
    slack_ = coordinates_.slack(taxicab(pose.shift) + mover.prepared().reach) + taxicab(origin_) * 0x1p-51;
    capsule_ = capsule_of(mover.prepared()).carried(pose, slack_);
    span_ = coordinates_.span(capsule_);
    const exact::Vec<double> way = capsule_.b - capsule_.a;
    if (way.x != 0 || way.y != 0) axis_ = exact::unit_vector({way.x, way.y});

    if (!culls_) {
        bounds_ = exact::grown({}, sweep::MotionCoordinates::never);
    } else if (motion.swings) {
        bounds_ = exact::grown(exact::box_around(motion.pivot), span_.most_lateral);
    } else {
        bounds_ = box_on_the_way(mover.box(), motion.by, 0, 1);
    }
}

double SweptVolume::earliest(const Box& box) const {
    if (!culls_) return 0;
    const Box near{point(vec<double>(box.min) - origin_), point(vec<double>(box.max) - origin_)};
    BoundingCapsule other = BoundingCapsule::around(near);
    other.radius +=
        slack_ + exact::box_slack(taxicab(vec<double>(near.min)) + taxicab(vec<double>(near.max)));
    const sweep::Span span = coordinates_.span(other, span_);
    const double by_progress = coordinates_.earliest(span_, span);
    if (by_progress > 0) return by_progress;

    // A long shape spans much, and all angles if it holds the pivot. But it is thin.
    const double first = cross(axis_, other.a - capsule_.a);
    const double second = cross(axis_, other.b - capsule_.a);
    const double gap =
        std::max(std::min(first, second), -std::max(first, second)) - (capsule_.radius + other.radius);
    return gap > 0 ? coordinates_.time_for(gap, span) : 0;
}

std::span<const SweptVolume::Child> SweptVolume::open(const broadphase::BoxNode& node, double cutoff,
                                                      Children& room) const {
    exact::count(&exact::Counts::boxes, broadphase::BoxNode::width);
    std::uint32_t near = 0;
    for (std::size_t i = 0; i < broadphase::BoxNode::width; ++i)
        near |= static_cast<std::uint32_t>(exact::overlap(node.box(i), bounds_)) << i;

    std::size_t count = 0;
    for (; near != 0; near &= near - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(near));
        room[count] = {earliest(node.box(i)), i};
        count += room[count].earliest <= cutoff ? 1 : 0;
    }
    const std::span<Child> children = std::span(room).first(count);
    std::ranges::sort(children, {}, &Child::earliest);
    return children;
}

}  // namespace graze::world
