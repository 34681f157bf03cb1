// Cuts lines of JSON into cases, which may stand one a line, spread over lines, or in one outer array.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/json_values.hpp"
#include "core/formats/read/lines.hpp"
#include "core/formats/read/shape_list.hpp"

namespace graze::io {

/// What may stand between cases. RFC 8142 puts the last before each feature.
inline constexpr std::string_view json_separators = " \t,\x1E";

/// Every case has one of these, and no shape has.
inline const Words members_of_cases{"a", "b", "shapes", "features", "terrain", "box"};

struct ParsedJson {
    Json value;            ///< After an error, what came before it, which may name the case.
    std::size_t line = 0;  ///< Where it begins, or where its error is.
    std::string error;     ///< Empty if the text was a JSON object.
    ShapeLists lists;      ///< In place of the elements of those members of `value`.
};

/// Visits each object as soon as it ends. A broken one costs only itself. Forgives comments, trailing commas,
/// plus signs and the letter case of true, false and null. NaN and Infinity come back as numbers.
///
/// The writer of a live input may be waiting for an answer, so an unfinished line is given up at once, unless
/// it reads like the start of a case that spreads over lines.
void parse_json(Lines& lines, InputMode arrival, const std::function<void(ParsedJson&&)>& visit);

}  // namespace graze::io
