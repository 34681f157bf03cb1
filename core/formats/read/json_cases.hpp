#pragma once

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/lines.hpp"

namespace graze::io {

/// Turns lines of JSON into entries. Features and geometries that follow one another make one scene.
void read_json_cases(Lines& lines, const VisitEntry& visit, InputMode arrival, const Folder& folder);

}  // namespace graze::io
