#pragma once

#include "fuzz/generate/choices.hpp"
#include "fuzz/properties/repertoire.hpp"

namespace graze::fuzz::generate {

/// A few of the repertoire's kinds of shape, and some of its other traits. A scene of everything would nearly
/// always hold something that an engine lacks, and a pair would seldom be of two rare kinds.
Repertoire narrowed(Repertoire repertoire, Choices& choices);

}  // namespace graze::fuzz::generate
