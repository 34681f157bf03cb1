// GeoJSON's features.
#pragma once

#include <string>
#include <string_view>

#include "core/formats/cases/case.hpp"
#include "core/formats/read/json_values.hpp"

namespace graze::io {

/// Whether it is an object with this `type`.
bool has_type(const Json& value, std::string_view type);

/// Every member but `geometry` is passed over.
Body read_feature(const Json& value);
Body read_feature_or_shape(const Json& value);

/// Its name, or failing that its id, in its properties or beside them. Empty if it has neither.
std::string name_of_feature(const Json& feature);

}  // namespace graze::io
