#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace graze::draw {

/// Breaks any bytes into lines that hold only characters that XML allows. What does not fit gives way to an
/// ellipsis.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns, std::size_t max_lines);

}  // namespace graze::draw
