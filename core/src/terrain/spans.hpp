// A convex figure as one run of pixels a row, a band at a time.
#pragma once

#include <array>
#include <cstdint>

#include "core/src/numeric/vec.hpp"
#include "core/src/terrain/bitmap.hpp"

namespace graze::terrain {

/// Only the rows in `lines()` are ever written or read, and those beyond `rect` are empty.
struct Spans {
    /// The rectangle lies in one band.
    explicit Spans(const Rect& within) : rect(within) {}

    int band() const { return rect.y.begin >> tile_level; }
    Interval lines() const { return whole_lines(rect.y); }

    Interval row(int y) const { return {begins[y % tile_side], ends[y % tile_side]}; }

    void set_row(int y, Interval run) {
        begins[y % tile_side] = run.begin;
        ends[y % tile_side] = run.end;
    }

    Rect rect;
    alignas(32) std::array<std::int32_t, tile_side> begins;
    alignas(32) std::array<std::int32_t, tile_side> ends;
};

struct ApproxDisc {
    exact::Vec<double> center;
    double radius = 0;  ///< If negative, it is empty.
};

/// The pixels of a rectangle in one band whose centres are within `pad` of the disc along each axis. A pad of
/// 1/2 so gives those whose squares touch it.
///
/// Rounding acts as if each centre had moved by at most 8u of its distance from the origin plus the disc's
/// reach: the square root's argument is off by 3u of itself, and every other step is a sum.
Spans spans_of(const ApproxDisc& disc, double pad, const Rect& rect);

}  // namespace graze::terrain
