// Tells the rows at the top of a table from those that stand for shapes.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/formats/read/table_rows.hpp"

namespace graze::io {

/// How an export writes that a row has no shape.
bool is_null(std::string_view cell);

/// Whether a heading has a usual word for a column of WKT.
bool names_shapes(std::string_view heading);

/// The likeliest header above the first shape, whose column and line are given. Its `line` is 0 if there is
/// none. Every row below it is read as a shape, so that none can be lost.
Row find_header(Rows rows, std::size_t column, std::size_t line_of_first_shape);

/// Whether a row without a shape may describe the columns, as a row of units does. `below` follow it.
bool may_hold_units(const Row& row, std::size_t column, Rows below);

}  // namespace graze::io
