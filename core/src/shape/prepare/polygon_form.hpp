#pragma once

#include "core/src/filter/form.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

/// As `form_of`, with the volumes that the tuning asks for.
filter::Form polygon_form(const shape::PreparedPolygon& polygon, double reach, Tuning tuning, Arena& arena);

}  // namespace graze::prepare
