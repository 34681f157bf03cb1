#pragma once

#include <string_view>

#include "core/io/shape_type.hpp"

namespace graze::io {

/// Throws InvalidInput, naming the character at which the text stops being WKT.
/// The geometry is well formed, but has yet to be validated.
TypedGeometry read_wkt(std::string_view text);

/// Whether the text opens with a WKT type or an SRID, whatever follows.
bool begins_like_wkt(std::string_view text);

}  // namespace graze::io
