// From the names that a user gives to files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace graze::fuzz {

struct SearchPaths {
    std::optional<std::filesystem::path> corpus;  ///< From --corpus.
    std::optional<std::filesystem::path> state;  ///< Where campaigns keep their corpus and nights by default.
    std::optional<std::filesystem::path> checkout;  ///< The one that this program was built in.

    /// From the environment and this program's path.
    static SearchPaths here();
};

/// A file is itself, a folder what there is to replay in it, and anything else the id of a finding.
/// With `take_all`, a folder's files count whatever their names. Throws InvalidInput if there is no such
/// thing.
std::vector<std::filesystem::path> files_named(const std::string& name, const SearchPaths& paths,
                                               bool take_all);

}  // namespace graze::fuzz
