// A way out that is no longer than some range can meet only the bodies within that range. So the range grows
// until the search finds one, and the cost goes by the depth and not by the world.
#include "core/src/world/escape.hpp"

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/query/contact/overlap.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {
namespace world {
namespace {

/// A share of the smallest shape at hand that is not a point.
double first_range(const PosedShape& asked, contact::Obstacles obstacles) {
    double width = exact::half_perimeter(asked.prepared().box);
    for (const contact::Operand& obstacle : obstacles) {
        const double other = exact::half_perimeter(obstacle.shape->box);
        if (width == 0 || (other > 0 && other < width)) width = other;
    }
    return std::max(width / 8, 16 * std::numeric_limits<double>::denorm_min());
}

}  // namespace

Escape escape(const PosedShape& asked, const BodySelection& selection) {
    Neighbourhood around;
    around.gather(asked, 0, selection);
    contact::StepBudget budget;
    double least = 0;
    for (double range = first_range(asked, around.obstacles());; least = range / 2, range *= 4) {
        around.gather(asked, range, selection);
        const auto found =
            contact::overlap_within(operand_of(asked), around.obstacles(), least, range, budget);
        if (!found) continue;
        PosedShape moved = asked;
        const Point free = found->free_position(asked.pose.at, [&](Point at) {
            moved.pose.at = at;
            return !hits_any(moved, selection);
        });
        return {found->penetration.depth, found->penetration.normal, free};
    }
}

}  // namespace world

std::optional<Escape> World::escape(const Shape& shape, const Pose& pose, Filter filter,
                                    BodyPredicate accepts) const {
    return in_default_float_mode([&]() -> std::optional<Escape> {
        const world::PosedShape asked{shape, checked(pose), filter};
        const world::BodySelection selection{state_->bodies, state_->updated_index(), filter, accepts};
        if (asked.prepared().empty() || !hits_any(asked, selection)) return std::nullopt;
        return world::escape(asked, selection);
    });
}

}  // namespace graze
