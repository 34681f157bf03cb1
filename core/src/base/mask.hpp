#pragma once

#include <cstdint>
#include <vector>

#include <graze/pixels.hpp>

namespace graze {

/// Throws InvalidInput unless a terrain may have this size.
void validate_terrain_size(double width, double height);

/// Which pixels of a rectangle are solid, as plain data. It takes no memory until one is.
class Mask {
public:
    Mask() = default;
    /// Throws as `validate_terrain_size` does.
    Mask(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Nothing outside is.
    bool is_solid(Pixel pixel) const {
        return pixel.x >= 0 && pixel.x < width_ && pixel.y >= 0 && pixel.y < height_ &&
               (word(pixel.x / 64, pixel.y) >> (pixel.x % 64) & 1) != 0;
    }

    /// For a pixel inside.
    void set(Pixel pixel, bool solid);

    /// The pixels of a row from 64 × `column` on, the first in the lowest bit.
    std::uint64_t word(int column, int y) const { return words_.empty() ? 0 : words_[place(column, y)]; }
    /// Bits beyond the width must be clear.
    void set_word(int column, int y, std::uint64_t word);

    std::uint64_t solid_count() const;

    bool operator==(const Mask& other) const;

private:
    std::size_t place(int column, int y) const { return (std::size_t{63} + width_) / 64 * y + column; }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint64_t> words_;
};

}  // namespace graze
