#include "oracle/engines/naive/grid.hpp"

#include "oracle/engines/naive/plane.hpp"

namespace graze::naive {

std::span<const BoxPair> Grid::pairs(std::span<const Box> boxes) {
    pairs_.clear();
    if (boxes.empty()) return pairs_;
    fill(boxes);
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) test_all_in(cell, boxes);
    return pairs_;
}

std::size_t Grid::Axis::cell(double at) const {
    return length > 0 ? std::min(cells - 1, static_cast<std::size_t>((at - low) / length * cells)) : 0;
}

Grid::Axis Grid::axis_around(std::span<const Box> boxes, double Point::*coordinate) {
    double low = boxes[0].min.*coordinate;
    double high = low;
    for (const Box& box : boxes) {
        low = std::min(low, box.min.*coordinate);
        high = std::max(high, box.max.*coordinate);
    }
    return {low, high - low, static_cast<std::size_t>(std::lround(std::sqrt(boxes.size())))};
}

void Grid::fill(std::span<const Box> boxes) {
    x_ = axis_around(boxes, &Point::x);
    y_ = axis_around(boxes, &Point::y);
    cells_.resize(x_.cells * y_.cells);
    for (auto& cell : cells_) cell.clear();
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        const std::size_t left = x_.cell(boxes[i].min.x);
        const std::size_t right = x_.cell(boxes[i].max.x);
        const std::size_t top = y_.cell(boxes[i].max.y);
        for (std::size_t row = y_.cell(boxes[i].min.y); row <= top; ++row) {
            for (std::size_t column = left; column <= right; ++column)
                cells_[row * x_.cells + column].push_back(i);
        }
    }
}

void Grid::test_all_in(std::size_t cell, std::span<const Box> boxes) {
    const std::vector<std::uint32_t>& members = cells_[cell];
    for (auto i = members.begin(); i != members.end(); ++i) {
        for (auto j = i + 1; j != members.end(); ++j) {
            count(&Counts::boxes);
            if (overlap(boxes[*i], boxes[*j]) && owner(boxes[*i], boxes[*j]) == cell)
                pairs_.push_back({*i, *j});
        }
    }
}

/// Of the cells that two boxes share, the one that reports them.
std::size_t Grid::owner(const Box& a, const Box& b) const {
    return y_.cell(std::max(a.min.y, b.min.y)) * x_.cells + x_.cell(std::max(a.min.x, b.min.x));
}

}  // namespace graze::naive
