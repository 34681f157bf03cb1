// Reads case files: JSON, GeoJSON, lines of WKT, tables with a column of WKT, and Tiled maps.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/read/entry.hpp"

namespace graze::io {

using VisitEntry = std::function<void(Entry&&)>;

/// The members or columns that name a shape, the best first.
inline constexpr std::array<std::string_view, 6> naming_words{"name", "title", "label", "id", "fid", "gid"};

/// The id of a case that gives none.
CaseId numbered(std::size_t number);

enum class InputMode {
    stored,  ///< All of the input is there to read.
    live,    ///< Its writer may wait for an answer after each line.
};

/// Where the paths in a case start from. Without one, a case may name no file.
using Folder = std::optional<std::filesystem::path>;

/// Calls `visit` with each entry as soon as its last line has arrived. A bad entry does not stop the rest.
/// Every case delivered is valid: the library and the oracles accept it.
void read_cases(std::istream& input, const VisitEntry& visit, InputMode arrival = InputMode::stored,
                const Folder& folder = {});

/// The one case in `text`. Throws InvalidInput if it is bad, or if there is not exactly one.
Case parse_case(std::string_view text);

/// A shape as a case file gives it: a JSON object, or WKT with or without quotes. Throws InvalidInput.
Placed parse_shape(std::string_view text);

}  // namespace graze::io
