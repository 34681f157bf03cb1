#pragma once

#include <graze/pose.hpp>

namespace graze::world {

/// Where two bodies are at one moment.
struct TwoPoses {
    Pose a;
    Pose b;

    bool operator==(const TwoPoses&) const = default;
};

/// Whether one rigid motion carries both poses of `before` to those of `after`, decided without rounding.
bool moved_together(const TwoPoses& before, const TwoPoses& after);

}  // namespace graze::world
