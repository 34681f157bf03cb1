// Masks from and to PNG, with libpng.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/src/base/mask.hpp"

namespace graze::io {

/// Alpha above 0, or no alpha, is solid. Throws InvalidInput; if the image is too large or cut short, before
/// room is made for it.
Mask decode_png(std::string_view bytes);

/// The same, and the error names the file.
Mask read_png_mask(const std::filesystem::path& file);

/// A bit a pixel: solid is opaque black, and the rest is clear. Throws InvalidInput if there are no pixels.
std::string encode_png(const Mask& mask);

}  // namespace graze::io
