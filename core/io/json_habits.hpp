// What people write for JSON that is not JSON, or that means something else than they think.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace graze::io {

/// Without trailing commas and plus signs, and with true, false and null in lower case. Every character keeps
/// its place, so that an error in the result can be shown in the original.
std::string tidied(std::string_view json);

/// The first position that is valid but may have been written with decimal commas, such as `[1,5, 2,5]`.
std::optional<std::string_view> doubtful_position(std::string_view json);

}  // namespace graze::io
