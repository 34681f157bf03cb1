#pragma once

#include "core/src/base/tuning.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

// For an empty shape the result has no points and no tree.
shape::PreparedPolygon prepare_polygon(const Polygon& polygon, Tuning tuning);
shape::PreparedPolygon prepare_chain(const Chain& chain, Tuning tuning);

}  // namespace graze::prepare
