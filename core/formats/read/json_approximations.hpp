// Finds the curved outlines, given as WKT in a JSON case, for which polygons stand.
#pragma once

#include "core/formats/read/entry.hpp"
#include "core/formats/read/json_values.hpp"

namespace graze::io {

/// The largest error among the shapes in a value that has been read without one being refused.
double approximation_in(const Json& value);

/// Notes each in a case that has been read, but for those of a ShapeList.
void note_approximations(const Json& value, bool has_features, Entry& entry);

}  // namespace graze::io
