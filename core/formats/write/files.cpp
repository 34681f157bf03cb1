#include "core/formats/write/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include <fmt/format.h>

namespace graze::io {
namespace {

namespace fs = std::filesystem;

std::error_code write_file(const fs::path& path, std::string_view content, bool durable) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr) return {errno, std::generic_category()};
    const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
                         std::fflush(file) == 0 && (!durable || fsync(fileno(file)) == 0);
    const int write_error = written ? 0 : errno;
    const int close_error = std::fclose(file) == 0 ? 0 : errno;
    return {written ? close_error : write_error, std::generic_category()};
}

std::error_code write_and_rename(const fs::path& path, std::string_view content) {
    const fs::path draft =
        path.parent_path() / fmt::format(".{}-{:x}.draft", getpid(), std::random_device{}());
    std::error_code error = write_file(draft, content, /*durable=*/true);
    if (!error) fs::rename(draft, path, error);
    if (error) std::remove(draft.c_str());
    return error;
}

}  // namespace

void replace_file(const fs::path& path, std::string_view content) {
    std::error_code ignored;
    const bool in_place = fs::is_other(path, ignored) || fs::is_symlink(path, ignored);
    const std::error_code error =
        in_place ? write_file(path, content, false) : write_and_rename(path, content);
    if (error) throw std::system_error(error, "cannot write " + path.string());
}

}  // namespace graze::io
