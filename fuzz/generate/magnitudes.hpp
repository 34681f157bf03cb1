// Numbers from the ends of the doubles' range, side by side with ordinary ones in one case.
#pragma once

#include <functional>

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

/// Favours the exponents at which a reciprocal, a square or a fourth power leaves the doubles or the floats.
int tiny_exponent(Choices& choices);

/// What `draw` gives, unless the choices ask for mixed magnitudes. Then it draws until the problem is small,
/// since its exact numbers will be thousands of bits long, and takes a few of its parts to extremes.
Problem mixed_if_marked(Choices& choices, const std::function<Problem()>& draw);

}  // namespace graze::fuzz::generate
