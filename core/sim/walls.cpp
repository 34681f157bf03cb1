#include "core/sim/walls.hpp"

#include <algorithm>

#include "core/sim/double_double.hpp"

namespace graze::sim {
namespace {

bool is_above_zero(const Box& extent, Point at, Axis axis) { return at.*axis >= -(extent.min.*axis); }

bool is_below(Point corner, const Box& extent, Point at, Axis axis) {
    return at.*axis <= corner.*axis &&
           DoubleDouble::sum(at.*axis, extent.max.*axis) <= DoubleDouble{corner.*axis};
}

double time_to_cover(double distance, double speed) { return speed > 0 ? distance / speed : infinity; }

}  // namespace

Box extent_of(const Part& part, double gap) {
    const double margin = part.figure == PartKind::disc && part.number == 0 ? 0 : gap / 4;
    const auto reach = [&](Point direction) { return support(part.figure, direction) * part.size + margin; };
    const auto [cos, sin] = heading(part.turn);
    return {part.at - Point{reach({-cos, sin}), reach({-sin, -cos})},
            part.at + Point{reach({cos, -sin}), reach({sin, cos})}};
}

bool Walls::hold(const Box& extent, Point at) const {
    return std::ranges::all_of(axes, [&](Axis axis) {
        return is_above_zero(extent, at, axis) && is_below(corner, extent, at, axis);
    });
}

double Walls::time_to_reach(const Box& extent, Point at, Point velocity, Axis axis) const {
    const double room =
        velocity.*axis < 0 ? at.*axis + extent.min.*axis : corner.*axis - at.*axis - extent.max.*axis;
    return time_to_cover(std::max(room - gap, 0.0), std::abs(velocity.*axis));
}

double Walls::time_to_enter(const Box& extent, Point at, Point velocity) const {
    double latest = 0;
    for (const Axis axis : axes) {
        if (!is_above_zero(extent, at, axis))
            latest = std::max(latest, time_to_cover(gap - (at.*axis + extent.min.*axis), velocity.*axis));
        if (!is_below(corner, extent, at, axis)) {
            const double beyond = at.*axis - corner.*axis + extent.max.*axis;
            latest = std::max(latest, time_to_cover(beyond + gap, -(velocity.*axis)));
        }
    }
    return latest;
}

}  // namespace graze::sim
