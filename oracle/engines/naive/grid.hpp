#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

namespace graze::naive {

/// Each frame, cuts the rectangle around all boxes into p equal cells, p being the square nearest n, and
/// tests all pairs in each cell.
class Grid {
public:
    /// Every overlapping pair once, the lower position first. Valid until the next call.
    std::span<const BoxPair> pairs(std::span<const Box> boxes);

private:
    struct Axis {
        double low = 0;
        double length = 0;
        std::size_t cells = 1;

        std::size_t cell(double at) const;
    };

    static Axis axis_around(std::span<const Box> boxes, double Point::*coordinate);

    void fill(std::span<const Box> boxes);
    void test_all_in(std::size_t cell, std::span<const Box> boxes);
    std::size_t owner(const Box& a, const Box& b) const;

    Axis x_;
    Axis y_;
    std::vector<std::vector<std::uint32_t>> cells_;
    std::vector<BoxPair> pairs_;
};

}  // namespace graze::naive
