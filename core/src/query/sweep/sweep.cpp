#include <graze/sweep.hpp>

#include "core/src/base/compiler.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/query/contact/start_contact.hpp"
#include "core/src/query/sweep/checked.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/query/sweep/free.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {

using detail::ShapeAccess;

namespace {

bool checked_hit(const Shape& a, const Pose& pose_a, const Motion& motion, const Shape& b,
                 const Pose& pose_b) {
    sweep::check(pose_a, motion, pose_b);
    return sweep::ever_hit(sweep::RelativeMotion(motion), {ShapeAccess::prepared(a), pose_a},
                           {ShapeAccess::prepared(b), pose_b});
}

GRAZE_NOINLINE Contact contact_at_start(sweep::ShapeOperand a, sweep::ShapeOperand b) {
    const contact::Operand other{&b.shape, b.pose};
    return contact::start_contact({&a.shape, a.pose}, {&other, 1});
}

GRAZE_FLATTEN std::optional<Contact> checked_contact(const Shape& a, const Pose& pose_a, const Motion& motion,
                                                     const Shape& b, const Pose& pose_b) {
    sweep::check(pose_a, motion, pose_b);
    const sweep::ShapeOperand mover{ShapeAccess::prepared(a), pose_a};
    const sweep::ShapeOperand other{ShapeAccess::prepared(b), pose_b};
    std::optional<Contact> first = first_contact(sweep::RelativeMotion(motion), mover, other);
    if (first && first->time == 0) first = contact_at_start(mover, other);
    return first;
}

}  // namespace

bool hits_during(const Shape& a, const Pose& pose_a, const Motion& motion, const Shape& b,
                 const Pose& pose_b) {
    return in_default_float_mode(checked_hit, a, pose_a, motion, b, pose_b);
}

std::optional<Contact> first_contact(const Shape& a, const Pose& pose_a, const Motion& motion, const Shape& b,
                                     const Pose& pose_b) {
    return in_default_float_mode(checked_contact, a, pose_a, motion, b, pose_b);
}

std::optional<Point> free_position(const Shape& a, const Pose& pose_a, const Slide& slide, const Shape& b,
                                   const Pose& pose_b) {
    return in_default_float_mode([&]() -> std::optional<Point> {
        sweep::check(pose_a, slide, pose_b);
        const sweep::ShapeOperand mover{ShapeAccess::prepared(a), pose_a};
        const sweep::ShapeOperand other{ShapeAccess::prepared(b), pose_b};
        const sweep::RelativeMotion motion(slide);
        const std::optional<sweep::Event> first = first_event(motion, mover, other);
        if (!first) return std::nullopt;
        return sweep::free_position(pose_a.at, *first, [&](Point to) {
            return ever_hit(sweep::RelativeMotion({pose_a.at, to}, {}), mover, other);
        });
    });
}

}  // namespace graze
