// Scenes for the broadphase's tests, most of them chosen to be awkward.
#pragma once

#include <cmath>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::broadphase::layouts {

using Random = std::mt19937_64;

/// Makes one of `count` boxes. In each layout the pairs grow about as the boxes do, unless it is `crowded`.
struct Layout {
    std::string name;
    std::function<Box(Random&, double count)> box;
    bool crowded = false;

    std::vector<Box> boxes(Random& random, std::size_t count) const {
        std::vector<Box> all(count);
        for (Box& each : all) each = box(random, static_cast<double>(count));
        return all;
    }
};

inline double below(Random& random, double high) {
    return static_cast<double>(random() >> 11) * 0x1p-53 * high;
}
inline double whole(Random& random, double high) { return std::floor(below(random, high)); }
inline Box box_at(double x, double y, double width, double height) {
    return {{x, y}, {x + width, y + height}};
}

inline Box scattered(Random& random, double count, double size = 1) {
    const double side = 1.5 * std::sqrt(count);
    const double x = below(random, side);
    return box_at(x, below(random, side), size, size);
}

inline Box on_lattice(Random& random, double count, double size) {
    const double x = whole(random, std::sqrt(count));
    return box_at(x - 20, whole(random, std::sqrt(count)) - 20, size, size);
}

inline Box mapped(const Box& box, double scale, Point shift = {}) {
    const auto map = [&](Point p) { return Point{p.x * scale + shift.x, p.y * scale + shift.y}; };
    return {map(box.min), map(box.max)};
}

inline Box upright(const Box& box) { return {{box.min.y, box.min.x}, {box.max.y, box.max.x}}; }
inline Box either_way(Random& random, const Box& box) { return random() % 2 == 0 ? box : upright(box); }
inline Box in_line(Random& random, double count) { return box_at(below(random, count), 3, 1, 0); }

/// Tiles that touch, or miss by one double.
inline Box nearly_tile(Random& random, double count) {
    Box box = on_lattice(random, count, 1);
    if (random() % 2 == 0) box.max = {std::nextafter(box.max.x, -99), std::nextafter(box.max.y, -99)};
    return box;
}

/// From 2⁻¹⁰⁰⁰ to 2³⁰⁰, each box as much larger than the last.
inline Box exponential(Random& random, double count) {
    const double at = std::exp2(below(random, 1300) - 1000);
    return box_at(at, at, at * 900 / (count + 900), at * 900 / (count + 900));
}

inline Box at_some_scale(Random& random, double count) {
    const double scale = std::exp2(50 * whole(random, 26) - 1000);
    return mapped(mapped(scattered(random, count / 26), 1, {9, 9}), scale);
}

inline Box on_some_island(Random& random, double count, double islands) {
    Random island(static_cast<std::uint64_t>(whole(random, islands)));
    return mapped(scattered(random, count / islands), 1, {below(island, 1e13), below(island, 1e13)});
}

inline Box or_rarely(Random& random, double count, double how_many, const Box& rare) {
    return below(random, count) < how_many ? rare : scattered(random, count);
}

inline std::vector<Layout> all() {
    return {
        {"uniform", [](Random& r, double n) { return scattered(r, n); }},
        {"tiles", [](Random& r, double n) { return on_lattice(r, n, 1); }},
        {"nearly tiles", nearly_tile},
        {"points", [](Random& r, double n) { return on_lattice(r, n, 0); }},
        {"a row", in_line},
        {"a column", [](Random& r, double n) { return upright(in_line(r, n)); }},
        {"a cross", [](Random& r, double n) { return either_way(r, in_line(r, n)); }},
        {"long shelves",
         [](Random& r, double n) {
             return mapped(box_at(0, whole(r, n), 1e9, 0), 1, {below(r, 1e8), 0});
         }},
        {"exponential", exponential},
        {"sizes", [](Random& r, double n) { return scattered(r, 400 * n, 1 / (0.001 + below(r, 1))); }},
        {"needles",
         [](Random& r, double n) {
             const Point at = scattered(r, 900 * n).min;
             return either_way(r, box_at(at.x, at.y, 100, 0));
         }},
        {"outliers",
         [](Random& r, double n) { return or_rarely(r, n, n / 50, mapped(scattered(r, 1), 1e98)); }},
        {"giants",
         [](Random& r, double n) {
             return or_rarely(r, n, 5, {{-1e100, -1e100}, {1e100, below(r, 9)}});
         }},
        {"a few tall",
         [](Random& r, double n) { return or_rarely(r, n, n / 20, box_at(-below(r, n), -1e9, 0, 2e9)); }},
        {"3 islands", [](Random& r, double n) { return on_some_island(r, n, 3); }},
        {"99 islands", [](Random& r, double n) { return on_some_island(r, n, 99); }},
        {"every scale", at_some_scale},
        {"clump",
         [](Random& r, double n) {
             return mapped(scattered(r, n), r() % 2 == 0 ? 1 : 1e-9, {-0.5, -0.5});
         },
         true},
        {"subnormal", [](Random& r, double n) { return mapped(scattered(r, n), 0x1p-1070); }},
        {"vast",
         [](Random& r, double n) {
             return mapped(scattered(r, n), 1e97, {-1e100, 0});
         }},
        {"pile", [](Random& r, double n) { return or_rarely(r, n, 3 * std::sqrt(n), box_at(1, 1, 0, 0)); }},
        {"one point", [](Random& /*r*/, double /*n*/) { return box_at(-0.0, 7, 0, 0); }, true},
    };
}

}  // namespace graze::broadphase::layouts
