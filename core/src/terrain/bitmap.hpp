#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <boost/align/aligned_allocator.hpp>

#include "core/src/terrain/rect.hpp"

namespace graze::terrain {

/// 64 pixels of one row, the first in the lowest bit.
using Word = std::uint64_t;

/// A tile is one word wide, and as many rows tall. Tiles lie in *columns* and *bands*.
inline constexpr int tile_level = 6;
inline constexpr int tile_side = 1 << tile_level;

/// The words in a cache line, and in the widest vector. Kernels work on whole lines.
inline constexpr int line_words = 8;

/// The columns or bands that a run of pixels reaches.
inline Interval tiles_over(Interval pixels) {
    return {pixels.begin >> tile_level, (pixels.end + tile_side - 1) >> tile_level};
}

inline Interval pixels_of(int tile) { return {tile * tile_side, (tile + 1) * tile_side}; }

inline Interval whole_lines(Interval rows) {
    return {rows.begin & -line_words, (rows.end + line_words - 1) & -line_words};
}

/// The bits that a run has in a column's words.
inline Word bits_of(Interval run, int column) {
    const Interval part = run & pixels_of(column);
    return part.empty() ? 0 : ~Word{0} >> (tile_side - part.size()) << (part.begin % tile_side);
}

/// Bits, stored column after column. A rectangle is then a few unbroken stretches of memory, however wide the
/// whole is, and one vector holds several rows.
///
/// Bits beyond the width and height are clear, and so is a line before and after each column.
class Bitmap {
public:
    Bitmap(int width, int height)
        : bounds_{{0, width}, {0, height}},
          stride_(std::size_t{tile_side} * tiles_over(bounds_.y).end + line_words),
          words_(line_words + stride_ * columns()) {}

    const Rect& bounds() const { return bounds_; }
    int columns() const { return tiles_over(bounds_.x).end; }

    /// Its words, by row.
    Word* column(int number) { return words_.data() + line_words + stride_ * number; }
    const Word* column(int number) const { return words_.data() + line_words + stride_ * number; }

    bool is_set(Pixel pixel) const {
        return bounds_.x.holds(pixel.x) && bounds_.y.holds(pixel.y) &&
               (column(pixel.x / tile_side)[pixel.y] >> (pixel.x % tile_side) & 1) != 0;
    }

    void paint(Interval run, int y, Paint mode) {
        for (int number = tiles_over(run).begin; number < tiles_over(run).end; ++number) {
            Word& word = column(number)[y];
            word = mode == Paint::fill ? word | bits_of(run, number) : word & ~bits_of(run, number);
        }
    }

    std::size_t bytes() const { return words_.capacity() * sizeof(Word); }

    bool operator==(const Bitmap& other) const {
        return bounds_.x == other.bounds_.x && bounds_.y == other.bounds_.y && words_ == other.words_;
    }

private:
    Rect bounds_;
    std::size_t stride_;
    std::vector<Word, boost::alignment::aligned_allocator<Word, line_words * sizeof(Word)>> words_;
};

}  // namespace graze::terrain
