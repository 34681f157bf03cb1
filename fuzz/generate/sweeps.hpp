#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/input/trial.hpp"

namespace graze::fuzz::generate {

enum class MoverKind { any, ray };

/// A motion that passes through a touch, starts at it or ends at it; transformed, perhaps nudged and opened.
/// Its numbers are of moderate size.
SweepCase close_sweep(Choices& choices, const ShapeConstraints& constraints = {},
                      MoverKind mover = MoverKind::any);

/// A valid close sweep of any magnitude.
SweepCase any_sweep(Choices& choices, const ShapeConstraints& constraints = {});

/// Closes a shape of many points. An open one is tested whole at each event.
void close_if_intricate(Placed& shape);

/// As `stretch_range`, if there are few points.
void stretch_if_small(const Numbers& numbers, Choices& choices);

/// Makes a full clockwise turn just what a file gives back for one, and no other turn claim to be one.
void make_writable(Motion& motion);

}  // namespace graze::fuzz::generate
