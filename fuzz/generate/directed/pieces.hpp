// What the directed cases are made of.
#pragma once

#include <vector>

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

/// Of either sign, and halved so many times from about 1.
double hair(Choices& choices, int least_halvings, int most_halvings);

/// Whole numbers so long that their products round.
Point long_vector(Choices& choices);

/// It rises from the origin, where it ends.
Arc arc_on_its_end(Choices& choices);

/// A small shape of whole numbers, perhaps open, that rests on the x axis at the origin.
Placed shape_above(Choices& choices);

/// The same under the axis.
Placed shape_below(Choices& choices);

/// Turned by half a turn about the origin.
Placed upside_down(Placed shape);

Placed shifted(Placed shape, Point by);

std::vector<Body> bodies_of(const std::vector<Placed>& shapes);

}  // namespace graze::fuzz::generate
