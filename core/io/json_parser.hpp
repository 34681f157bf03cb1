#pragma once

#include <string>
#include <string_view>

#include "core/io/json_values.hpp"

namespace graze::io {

/// Deep enough for the deepest collection, and shallow enough for any stack.
inline constexpr std::size_t max_json_depth = 512;

struct ParsedJson {
    Json value;                  ///< After an error, what came before it, which may name the case.
    std::string error;           ///< Empty if the text was JSON.
    std::size_t error_line = 0;  ///< Counted from 0.
};

/// Forgives what `tidied` removes. Refuses a member that is given twice, of which a parser would keep one.
ParsedJson parse_json(std::string_view text);

}  // namespace graze::io
