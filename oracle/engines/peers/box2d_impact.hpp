#pragma once

#include <optional>

#include "core/formats/cases/case.hpp"

namespace graze::peers {

/// What b2TimeOfImpact says, or nothing if Box2D lacks the shapes. It gives no point or normal. Where it
/// gives up that is a miss, as it is in Box2D's own world.
std::optional<SweepAnswer> box2d_impact(const SweepCase& sweep);

}  // namespace graze::peers
