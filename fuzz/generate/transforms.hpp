// Ways to make a contact harder to decide, while it stays exact or all but exact.
#pragma once

#include "fuzz/generate/choices.hpp"
#include "fuzz/input/numbers.hpp"

namespace graze::fuzz::generate {

/// Restates the pair with long numbers, far from the origin, or through poses.
void apply_transforms(PairCase& pair, Choices& choices);

/// Moves one shape as a whole by the pair's size, halved some number of times. A contact becomes a gap or an
/// overlap of that scale.
void shift_one_shape(PairCase& pair, int least_halvings, int most_halvings, Choices& choices);

/// Moves one number by an ulp or two, or by any amount between that and a visible gap.
void nudge(const Numbers& numbers, Choices& choices);

/// Mends what a nudge or a change of scale has spoilt.
void make_valid(const Numbers& numbers);

/// Now and then takes the numbers towards either end of the doubles' range. Always leaves them valid.
void stretch_range(const Numbers& numbers, Choices& choices);

}  // namespace graze::fuzz::generate
