#include "core/src/base/mask.hpp"

#include <bit>
#include <cmath>
#include <string>

#include <graze/error.hpp>

namespace graze {

void validate_terrain_size(double width, double height) {
    for (const double side : {width, height}) {
        if (!(side >= 0) || side != std::floor(side))
            throw InvalidInput("a terrain's width and height are whole numbers, and not negative");
        if (side > max_terrain_side) {
            throw InvalidInput("a side of the terrain is over the limit of " +
                               std::to_string(max_terrain_side) + " pixels");
        }
    }
    if (width * height > static_cast<double>(max_terrain_pixels)) {
        throw InvalidInput("a terrain of " + std::to_string(static_cast<int>(width)) + " by " +
                           std::to_string(static_cast<int>(height)) + " is over the limit of " +
                           std::to_string(max_terrain_pixels) + " pixels");
    }
}

Mask::Mask(int width, int height) : width_(width), height_(height) { validate_terrain_size(width, height); }

void Mask::set(Pixel pixel, bool solid) {
    const std::uint64_t bit = std::uint64_t{1} << (pixel.x % 64);
    const std::uint64_t old = word(pixel.x / 64, pixel.y);
    set_word(pixel.x / 64, pixel.y, solid ? old | bit : old & ~bit);
}

void Mask::set_word(int column, int y, std::uint64_t word) {
    if (words_.empty() && word == 0) return;
    if (words_.empty()) words_.resize(place(0, height_));
    words_[place(column, y)] = word;
}

std::uint64_t Mask::solid_count() const {
    std::uint64_t count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
}

bool Mask::operator==(const Mask& other) const {
    if (width_ != other.width_ || height_ != other.height_) return false;
    return words_.size() == other.words_.size() ? words_ == other.words_
                                                : solid_count() + other.solid_count() == 0;
}

}  // namespace graze
