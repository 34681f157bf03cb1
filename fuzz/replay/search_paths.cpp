#include "fuzz/replay/search_paths.hpp"

#include <algorithm>
#include <cstdlib>

#include <graze/error.hpp>

#include "core/tools/cli/command.hpp"
#include "core/tools/process/program.hpp"
#include "fuzz/replay/raw.hpp"

namespace graze::fuzz {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

std::optional<fs::path> path_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

std::optional<fs::path> state_folder() {
    if (const auto state = path_in("XDG_STATE_HOME")) return *state / "graze";
    if (const auto home = path_in("HOME")) return *home / ".local/state/graze";
    return std::nullopt;
}

std::optional<fs::path> checkout_folder() {
    std::error_code unreadable;
    const fs::path build = process::programs_folder().parent_path().parent_path();
    fs::path root = build.parent_path();
    if (build.filename() != "build" || !fs::exists(root / "scripts/build", unreadable)) return std::nullopt;
    return root;
}

/// Sorted, and without hidden ones.
Paths children(const fs::path& folder) {
    Paths paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.')) paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

void collect(const fs::path& folder, bool take_all, Paths& files) {
    // A campaign's output also holds its summary and a shard's corpus.
    const bool is_output = fs::exists(folder / "summary.json") && fs::exists(folder / "findings");
    for (const fs::path& path : children(folder)) {
        if (is_output && path.filename() != "findings") continue;
        if (fs::is_directory(path)) {
            if (!fs::is_symlink(path)) collect(path, take_all, files);
        } else if (fs::is_regular_file(path)) {
            if (take_all || cli::has_case_ending(path) || has_raw_name(path) || target_by_folder(path))
                files.push_back(path);
        }
    }
}

Paths finding_folders(const SearchPaths& paths) {
    Paths folders;
    if (paths.corpus) folders = {*paths.corpus / "regressions", *paths.corpus / "findings", *paths.corpus};
    if (paths.state) folders.push_back(*paths.state / "corpus/regressions");
    if (paths.state && fs::is_directory(*paths.state / "nights")) {
        Paths nights = children(*paths.state / "nights");
        std::ranges::reverse(nights);
        for (const fs::path& night : nights) folders.push_back(night / "findings");
    }
    if (paths.checkout) folders.push_back(*paths.checkout / "fuzz/corpus/regressions");
    return folders;
}

fs::path file_of_finding(const std::string& id, const SearchPaths& paths) {
    if (id.find('/') != std::string::npos)
        throw InvalidInput(cli::printable(id) + ": there is no such file or folder");
    for (const fs::path& folder : finding_folders(paths)) {
        std::error_code unreadable;
        if (fs::is_regular_file(folder / (id + ".json"), unreadable)) return folder / (id + ".json");
    }
    throw InvalidInput(cli::printable(id) +
                       ": there is no such file or folder, and no stored finding has that id. "
                       "If it is in a corpus of your own, name that with --corpus");
}

}  // namespace

SearchPaths SearchPaths::here() { return {.state = state_folder(), .checkout = checkout_folder()}; }

Paths files_named(const std::string& name, const SearchPaths& paths, bool take_all) {
    std::error_code unreadable;
    if (name != "-" && !fs::exists(name, unreadable)) return {file_of_finding(name, paths)};
    if (name == "-" || !fs::is_directory(name)) return {name};
    Paths files;
    collect(name, take_all, files);
    return files;
}

}  // namespace graze::fuzz
