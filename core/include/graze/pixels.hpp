// Pixels as plain data.
#pragma once

#include <cstdint>

namespace graze {

/// The closed square [x, x + 1] × [y, y + 1]. An image's first row has y = 0.
struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
};

/// The pixels from (x, y) up to, but without, (x + width, y + height).
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

enum class Paint {
    fill,   ///< Makes pixels solid.
    carve,  ///< Clears them.
};

/// What a deformation touched.
struct TerrainChange {
    PixelRect rect;  ///< Within the terrain, and around every pixel that changed. All zero if it has none.
    std::uint64_t pixels = 0;  ///< In that rectangle.
    std::uint64_t solid = 0;   ///< How many of them are solid now.

    bool operator==(const TerrainChange&) const = default;
};

inline constexpr int max_terrain_side = 1 << 20;
inline constexpr std::uint64_t max_terrain_pixels = std::uint64_t{1} << 32;

}  // namespace graze
