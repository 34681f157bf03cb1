#pragma once

#include <array>
#include <cstddef>
#include <limits>

#include <graze/geometry.hpp>

namespace graze::broadphase {

/// Sixteen boxes, laid out so that a few vectors compare them all with another.
struct alignas(64) BoxNode {
    static constexpr std::size_t width = 16;

    std::array<double, width> min_x;
    std::array<double, width> min_y;
    std::array<double, width> max_x;
    std::array<double, width> max_y;

    Box box(std::size_t i) const { return {{min_x[i], min_y[i]}, {max_x[i], max_y[i]}}; }

    void set(std::size_t i, const Box& box) {
        min_x[i] = box.min.x;
        min_y[i] = box.min.y;
        max_x[i] = box.max.x;
        max_y[i] = box.max.y;
    }

    /// Every comparison with NaN fails, so nothing overlaps this place any more.
    void vacate(std::size_t i) { min_x[i] = std::numeric_limits<double>::quiet_NaN(); }
};

/// Boxes are numbered through a row of nodes.
inline Box box_in(const BoxNode* row, std::size_t number) {
    return row[number / BoxNode::width].box(number % BoxNode::width);
}

}  // namespace graze::broadphase
