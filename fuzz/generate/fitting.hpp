// Brings generated cases within a repertoire.
#pragma once

#include <functional>

#include "fuzz/generate/choices.hpp"
#include "fuzz/properties/repertoire.hpp"

namespace graze::fuzz::generate {

/// The first of the problems drawn that can be made to fit, with what is forbidden closed, replaced, rounded
/// or worked into its coordinates. If hundreds cannot, one that does not fit.
Problem fitting(const Repertoire& repertoire, Choices& choices, const std::function<Problem()>& draw);

}  // namespace graze::fuzz::generate
