#include "core/sim/units.hpp"

#include <algorithm>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

/// What bounds the coordinates of a run.
struct CoordinateBounds {
    double side = 0;   ///< The longest of any box.
    double reach = 0;  ///< The largest coordinate that a body no faster than `speed` gets to, without walls.
    double speed = 0;
};

CoordinateBounds range_of(const ScenarioCase& scenario) {
    double side = std::max(scenario.box.x, scenario.box.y);
    double start = 0;
    double speed = 0;
    for (const ScenarioEvent& event : scenario.events) {
        if (event.time > scenario.duration) continue;
        if (const auto* spawn = std::get_if<Spawn>(&event.change)) {
            start = std::max({start, spawn->at.x, spawn->at.y});
            speed += taxicab(spawn->velocity);
        } else {
            const Point box = std::get<Resize>(event.change).box;
            side = std::max({side, box.x, box.y});
        }
    }
    // With equal masses, no body gets faster than all were together. Growing masses add energy, so there the
    // bound is a guess, and the top speed enforces it.
    if (scenario.mass == MassRule::generation) speed *= 16;
    return {side, start + speed * scenario.duration, speed};
}

}  // namespace

double gap_of(const ScenarioCase& scenario) {
    constexpr double least = 256 * std::numeric_limits<double>::denorm_min();
    const CoordinateBounds range = range_of(scenario);
    return std::max({0x1p-40 * scenario.radius, 0x1p-49 * std::min(range.side, range.reach), least});
}

Units::Units(const ScenarioCase& scenario)
    : length_exponent_(std::ilogb(scenario.radius + gap_of(scenario))),
      time_exponent_(scenario.duration > 0 ? std::ilogb(scenario.duration) : 0),
      radius_(length(scenario.radius)),
      gap_(length(gap_of(scenario))),
      // Times are good to 2⁻¹⁰⁵, in which a faster body could use up much of its gap.
      top_speed_(0x1p100 * gap_) {
    const CoordinateBounds range = range_of(scenario);
    if (scenario.mass == MassRule::generation && range.reach < range.side)
        top_speed_ = std::min(top_speed_, velocity({range.speed, 0}).x);
}

Point Units::box(Point given) const {
    constexpr double out_of_reach = 0x1p60;
    return {std::min(length(given.x), out_of_reach), std::min(length(given.y), out_of_reach)};
}

}  // namespace graze::sim
