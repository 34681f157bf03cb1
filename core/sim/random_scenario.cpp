#include "core/sim/random_scenario.hpp"

#include <numbers>
#include <random>

#include "core/sim/plane.hpp"

namespace graze::sim {

// The standard fixes its engines' numbers, but not its distributions'.
ScenarioCase random_scenario(std::size_t count, std::uint64_t seed) {
    std::mt19937_64 engine(seed);
    const auto fraction = [&] { return static_cast<double>(engine() >> 11) * 0x1p-53; };
    const double side = std::sqrt(10 * std::numbers::pi * static_cast<double>(count));
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
    const auto somewhere_in = [&](std::size_t column) {
        constexpr double margin = 1.01;
        const double cell = side / columns;
        return cell * column + margin + (cell - 2 * margin) * fraction();
    };

    ScenarioCase scenario{.box = {side, side}, .duration = 10};
    for (std::size_t cell = 0; scenario.events.size() < count; ++cell) {
        // Knuth's selection sampling: each cell is as likely to be left empty as any other.
        if (engine() % (columns * columns - cell) >= count - scenario.events.size()) continue;
        const Point at{somewhere_in(cell % columns), somewhere_in(cell / columns)};
        const Point velocity = heading(normalised(Turn::degrees(360 * fraction()))) * 10;
        scenario.events.push_back({0, Spawn{at, velocity, Turn::degrees(360 * fraction())}});
    }
    return scenario;
}

}  // namespace graze::sim
