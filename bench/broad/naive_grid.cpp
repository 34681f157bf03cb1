// The grid as first written down: cut the rectangle around everything into p equal cells, p being the square
// nearest n, and test all pairs in each cell.
#include <algorithm>
#include <cmath>

#include "bench/broad/engine.hpp"

namespace graze::bench {
namespace {

struct Axis {
    double low = 0;
    double length = 0;
    std::size_t cells = 1;

    std::size_t cell(double at) const {
        return length > 0 ? std::min(cells - 1, static_cast<std::size_t>((at - low) / length * cells)) : 0;
    }
};

Axis axis_around(std::span<const Box> boxes, double Point::*coordinate) {
    double low = boxes[0].min.*coordinate;
    double high = low;
    for (const Box& box : boxes) {
        low = std::min(low, box.min.*coordinate);
        high = std::max(high, box.max.*coordinate);
    }
    return {low, high - low, static_cast<std::size_t>(std::lround(std::sqrt(boxes.size())))};
}

class NaiveGrid : public BoxEngine {
public:
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& /*changes*/) override {
        pairs_.clear();
        if (boxes.empty()) return pairs_;
        fill(boxes);
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) test_all_in(cell, boxes);
        return pairs_;
    }

private:
    void fill(std::span<const Box> boxes) {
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

    void test_all_in(std::size_t cell, std::span<const Box> boxes) {
        const std::vector<std::uint32_t>& members = cells_[cell];
        for (auto i = members.begin(); i != members.end(); ++i) {
            for (auto j = i + 1; j != members.end(); ++j) {
                if (overlap(boxes[*i], boxes[*j]) && owner(boxes[*i], boxes[*j]) == cell)
                    pairs_.push_back({*i, *j});
            }
        }
    }

    /// Of the cells that two boxes share, the one that reports them.
    std::size_t owner(const Box& a, const Box& b) const {
        return y_.cell(std::max(a.min.y, b.min.y)) * x_.cells + x_.cell(std::max(a.min.x, b.min.x));
    }

    Axis x_;
    Axis y_;
    std::vector<std::vector<std::uint32_t>> cells_;
    std::vector<BoxPair> pairs_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_naive_grid() { return std::make_unique<NaiveGrid>(); }

}  // namespace graze::bench
