#pragma once

#include <filesystem>
#include <string_view>

namespace graze::io {

/// Writes a file so that a reader sees the old content or the new, and never a part. A link, device or pipe
/// is simply written to. Throws std::system_error, which names the file.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace graze::io
