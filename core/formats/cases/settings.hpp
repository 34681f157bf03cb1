// The ways in which the library can be run. None of them may change an answer.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/src/base/strategies.hpp"
#include "core/src/base/tuning.hpp"

namespace graze {

struct Settings {
    Strategy strategy = Strategy::automatic;
    int threads = 1;
    std::string vector_target;  ///< Highway's name for an instruction set; empty for the best one here.
    Tuning tuning;

    bool operator==(const Settings&) const = default;
};

struct NamedStrategy {
    std::string_view name;
    Strategy strategy;
};

#define GRAZE_NAMED(enumerator, name) NamedStrategy{name, Strategy::enumerator},
inline constexpr std::array strategies{GRAZE_STRATEGIES(GRAZE_NAMED)};
#undef GRAZE_NAMED

constexpr std::string_view name_of(Strategy strategy) {
    for (const NamedStrategy& entry : strategies) {
        if (entry.strategy == strategy) return entry.name;
    }
    return {};
}

constexpr std::optional<Strategy> strategy_named(std::string_view name) {
    for (const NamedStrategy& entry : strategies) {
        if (entry.name == name) return entry.strategy;
    }
    return std::nullopt;
}

}  // namespace graze
