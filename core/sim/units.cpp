#include "core/sim/units.hpp"

#include <algorithm>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

double largest_coordinate(const ScenarioCase& scenario) {
    double side = std::max(scenario.box.x, scenario.box.y);
    double start = 0;
    double speeds = 0;
    for (const ScenarioEvent& event : scenario.events) {
        if (const auto* entrance = std::get_if<Entrance>(&event.change)) {
            start = std::max({start, entrance->at.x, entrance->at.y});
            speeds += taxicab(entrance->velocity);
        } else {
            const Point box = std::get<Resize>(event.change).box;
            side = std::max({side, box.x, box.y});
        }
    }
    // Growing masses add energy. With equal ones, no body gets faster than all were together.
    if (scenario.mass == MassRule::generation) return side;
    return std::min(side, start + speeds * scenario.duration);
}

}  // namespace

double gap_of(const ScenarioCase& scenario) {
    constexpr double least = 256 * std::numeric_limits<double>::denorm_min();
    return std::max({0x1p-40 * scenario.radius, 0x1p-49 * largest_coordinate(scenario), least});
}

Units::Units(const ScenarioCase& scenario)
    : length_exponent_(std::ilogb(scenario.radius + gap_of(scenario))),
      time_exponent_(scenario.duration > 0 ? std::ilogb(scenario.duration) : 0) {}

Point Units::box(Point given) const {
    constexpr double out_of_reach = 0x1p60;
    return {std::min(length(given.x), out_of_reach), std::min(length(given.y), out_of_reach)};
}

}  // namespace graze::sim
