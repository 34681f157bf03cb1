#include "core/formats/write/scenario_words.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graze::io {
namespace {

constexpr std::size_t most_listed = 20;

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string line_of(std::string_view label, std::span<const std::uint32_t> numbers) {
    if (numbers.empty()) return "";
    const std::size_t listed = std::min(numbers.size(), most_listed);
    return fmt::format("\n    {}: {}{}", label, fmt::join(numbers.first(listed), ", "),
                       listed < numbers.size() ? fmt::format(" and {} more", numbers.size() - listed) : "");
}

}  // namespace

std::string in_words(const ScenarioAnswer& end) {
    std::string text = fmt::format("{}, {}, {}", counted(end.bodies.size(), "body", "bodies"),
                                   counted(end.collisions, "collision", "collisions"),
                                   counted(end.wall_hits, "wall hit", "wall hits"));
    for (std::size_t i = 0; i < std::min(end.bodies.size(), most_listed); ++i) {
        const auto& [at, velocity, generation] = end.bodies[i];
        text += fmt::format("\n    body {}: at ({:.9g}, {:.9g}), velocity ({:.9g}, {:.9g}), generation {}", i,
                            at.x, at.y, velocity.x, velocity.y, generation);
    }
    if (end.bodies.size() > most_listed)
        text += fmt::format("\n    and {} more, which --json lists", end.bodies.size() - most_listed);
    return text + line_of("events that still wait for room", end.waiting.events) +
           line_of("bodies whose outlines still wait for room", end.waiting.outlines);
}

}  // namespace graze::io
