#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace graze::draw {

/// Breaks any bytes into lines that are safe as XML character data. What does not fit gives way to an
/// ellipsis.
std::vector<std::string> xml_lines(std::string_view text, std::size_t columns, std::size_t max_lines);

}  // namespace graze::draw
