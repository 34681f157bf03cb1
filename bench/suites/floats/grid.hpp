// Flat grids for a known field, whose cells are as large as the largest box. So a box need only be listed in
// the cell of its lower corner, and tested against those of the cells around.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bench/suites/floats/shapes.hpp"

namespace graze::bench::floats {

struct Bounds {
    Vec min;
    Vec max;

    static Bounds of(const Box& box) {
        return {rounded(box.min.x, box.min.y), rounded(box.max.x, box.max.y)};
    }

    bool overlaps(const Bounds& other) const {
        return (min.x <= other.max.x) & (other.min.x <= max.x) & (min.y <= other.max.y) &
               (other.min.y <= max.y);
    }
};

/// Numbers the cells row by row. They have an empty border, and what is off the field goes to its edge.
class Cells {
public:
    Cells() = default;

    /// The field is where these boxes are.
    Cells(std::span<const Bounds> boxes, float side);

    std::uint32_t of(Vec point) const {
        return along(point.y - origin_.y, rows_) * columns_ + along(point.x - origin_.x, columns_);
    }
    std::uint32_t columns() const { return columns_; }
    std::size_t count() const { return static_cast<std::size_t>(rows_) * columns_; }

private:
    int along(float offset, int count) const {
        return std::clamp(static_cast<int>(offset * scale_) + 1, 1, count - 2);
    }

    Vec origin_{};
    float scale_ = 1;
    int columns_ = 3;
    int rows_ = 3;
};

/// For boxes that all move: a counting sort by cell, every frame.
struct SortedGrid {
    /// A vector may be read from any box on.
    static constexpr std::size_t padding = 16;

    Cells cells;
    std::vector<std::uint32_t> starts;  ///< Of each cell's boxes.
    std::vector<std::uint32_t> cell_of_box;

    // By cell.
    std::vector<std::uint32_t> cell;
    std::vector<std::uint32_t> number;
    std::vector<float> min_x, min_y, max_x, max_y;

    void sort(std::span<const Bounds> boxes);
};

/// For boxes of which few move: a linked list in each cell.
class LinkedGrid {
public:
    LinkedGrid() = default;
    LinkedGrid(const Cells& cells, std::span<const Bounds> boxes);

    void move(std::uint32_t box, Vec corner);

    /// Visits the boxes of the nine cells about that of `box`, itself included.
    template <class Visit>
    void for_each_near(std::uint32_t box, const Visit& visit) const {
        const std::uint32_t middle = links_[box].cell;
        for (const std::uint32_t row : {middle - cells_.columns(), middle, middle + cells_.columns()}) {
            for (std::uint32_t cell = row - 1; cell <= row + 1; ++cell) {
                for (std::uint32_t other = heads_[cell]; other != none; other = links_[other].next)
                    visit(other);
            }
        }
    }

private:
    static constexpr std::uint32_t none = -1;

    struct Link {
        std::uint32_t cell;
        std::uint32_t next;
    };

    void link(std::uint32_t box, Vec corner);

    Cells cells_;
    std::vector<std::uint32_t> heads_;
    std::vector<Link> links_;
};

}  // namespace graze::bench::floats
