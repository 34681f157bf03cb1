// Reads case files: JSON Lines, one JSON object or an array of them, a GeoJSON FeatureCollection, or lines of
// WKT.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/case.hpp"

namespace graze::io {

/// One entry of a file: a case, or the reason why it is not one.
struct Entry {
    CaseId id;
    std::size_t line = 0;  ///< Where the entry begins, or where its error is.
    std::optional<Case> parsed;
    std::string error;  ///< Place in the case and cause; empty if `parsed`.
    std::vector<std::string> warnings;
};

enum class Arrival {
    stored,  ///< All of the input is there to read.
    live,    ///< Its writer may wait for an answer after each line.
};

/// Where the paths in a case start from. Without one, a case may name no file.
using Folder = std::optional<std::filesystem::path>;

/// Calls `visit` with each entry as soon as its last line has arrived. A bad entry does not stop the rest.
/// Every case delivered is valid: the library and the oracles accept it.
void read_cases(std::istream& input, const std::function<void(Entry&&)>& visit,
                Arrival arrival = Arrival::stored, const Folder& folder = {});

/// The one case in `text`. Throws InvalidInput if it is bad, or if there is not exactly one.
Case parse_case(std::string_view text);

/// A shape as a case file gives it: a JSON object, or WKT with or without quotes. Throws InvalidInput.
Placed parse_shape(std::string_view text);

}  // namespace graze::io
