// GeoJSON's features.
#pragma once

#include <string>

#include "core/io/json_values.hpp"
#include "core/model/case.hpp"

namespace graze::io {

Body read_feature(const Json& value, Warnings& warnings);
Body read_feature_or_shape(const Json& value, Warnings& warnings);

/// Its name, or failing that its id, in its properties or beside them. Empty if it has neither.
std::string name_of_feature(const Json& feature);

}  // namespace graze::io
