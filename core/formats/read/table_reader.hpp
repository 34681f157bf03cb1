// A table is one scene, with a shape in each row: CSV, TSV, or nothing but lines of WKT.
#pragma once

#include <string_view>

#include "core/formats/read/case_reader.hpp"

namespace graze::io {

/// Fills in an entry whose `line` is the first of the table.
void read_table(std::string_view table, Entry& entry);

/// Whether a line could be the first of a table, rather than a case that has lost its start.
bool may_begin_table(std::string_view line);

}  // namespace graze::io
