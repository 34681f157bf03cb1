#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/io/json_values.hpp"

namespace graze::io {

/// Deep enough for the deepest collection, and shallow enough for any stack.
inline constexpr int max_json_depth = 512;

struct ParsedJson {
    Json value;                  ///< After an error, an object with the "id" that came before it, if any.
    std::string error;           ///< Empty if the text was JSON.
    std::size_t error_line = 0;  ///< Counted from 0.
};

ParsedJson parse_json(std::string_view text);

}  // namespace graze::io
