// The ways in which the library can be run. None of them may change an answer.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <graze/options.hpp>

namespace graze {

/// Internal switches with which tests and fuzzers reach every path.
struct Tuning {
    /// Off, nothing is culled or decided in plain floating point, so two polygons cost the product of their
    /// edges.
    bool fast_stage = true;
    /// On, small inputs take the paths that are meant for large ones.
    bool low_thresholds = false;
    ShapeOptions volumes;

    /// Every size threshold in the library goes through here.
    constexpr std::size_t threshold(std::size_t normal, std::size_t low) const {
        return low_thresholds ? low : normal;
    }

    bool operator==(const Tuning&) const = default;
};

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

inline constexpr std::array strategies{
    NamedStrategy{"auto", Strategy::automatic}, NamedStrategy{"grid", Strategy::grid},
    NamedStrategy{"strips", Strategy::strips},  NamedStrategy{"sap", Strategy::sap},
    NamedStrategy{"tree", Strategy::tree},      NamedStrategy{"brute", Strategy::brute},
};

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
