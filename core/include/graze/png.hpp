// Terrains as PNG files. Link graze::png.
#pragma once

#include <filesystem>

#include <graze/terrain.hpp>

namespace graze {

/// From any colour type and depth: alpha above 0, or no alpha at all, is solid.
///
/// Throws InvalidInput, which names the file, if it is missing, damaged or too large for a terrain. A file
/// that is cut short, or claims more pixels than it can hold, is refused before room is made for them.
[[nodiscard]] Terrain read_png(const std::filesystem::path& file, const ParallelLoop& parallel = {});

/// Solid pixels are opaque, and the others clear. A reader sees the old file or the new, and never a part.
///
/// Throws InvalidInput for a terrain without pixels, and std::system_error if the file cannot be written.
void write_png(const Terrain& terrain, const std::filesystem::path& file);

}  // namespace graze
