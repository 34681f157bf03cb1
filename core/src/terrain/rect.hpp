// Rectangles and runs of pixels, and the way to them from real coordinates.
#pragma once

#include <algorithm>
#include <cstdint>

#include <graze/geometry.hpp>
#include <graze/pixels.hpp>

namespace graze::terrain {

/// The whole numbers from `begin` up to `end`; none if that is no greater.
struct Interval {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool empty() const { return end <= begin; }
    bool holds(int number) const { return number >= begin && number < end; }

    Interval operator&(Interval other) const {
        return {std::max(begin, other.begin), std::min(end, other.end)};
    }
    bool operator==(const Interval&) const = default;

    /// The nearest of `begin` … `end` to a place, rounded down. It never falls as the place rises.
    int clip(double place) const { return static_cast<int>(std::clamp<double>(place, begin, end)); }

    /// The first of these pixels whose centre is past a place, or else `end`.
    int first_after(double place) const { return clip(place + 0.5); }
};

/// Never beyond the terrain, so none of its numbers is negative.
struct Rect {
    Interval x;
    Interval y;

    bool empty() const { return x.empty() || y.empty(); }
    Rect operator&(const Rect& other) const { return {x & other.x, y & other.y}; }
};

// The sums below are exact where their results are whole, and rounding is monotone, so no pixel is lost.

/// Those of the pixels whose centres are in the box.
inline Rect centres_in(const Box& box, const Rect& pixels) {
    const auto along = [](double min, double max, Interval run) {
        const int next = run.first_after(min);
        return Interval{next > run.begin && next - 0.5 >= min ? next - 1 : next, run.first_after(max)};
    };
    return {along(box.min.x, box.max.x, pixels.x), along(box.min.y, box.max.y, pixels.y)};
}

/// Those of the pixels whose squares touch the box.
inline Rect squares_at(const Box& box, const Rect& pixels) {
    const auto along = [](double min, double max, Interval run) {
        const int next = run.clip(min);
        return Interval{next > run.begin && next >= min ? next - 1 : next, run.clip(max + 1)};
    };
    return {along(box.min.x, box.max.x, pixels.x), along(box.min.y, box.max.y, pixels.y)};
}

inline Box box_of(const Rect& rect) {
    const auto corner = [](double x, double y) { return Point{x, y}; };
    return {corner(rect.x.begin, rect.y.begin), corner(rect.x.end, rect.y.end)};
}

}  // namespace graze::terrain
