#include "bench/suites/floats/grid.hpp"

#include <numeric>
#include <utility>

namespace graze::bench::floats {

Cells::Cells(std::span<const Bounds> boxes, float side) : scale_(1 / side) {
    if (boxes.empty()) return;
    origin_ = boxes[0].min;
    Vec far = origin_;
    for (const auto& [min, max] : boxes) {
        origin_ = {std::min(origin_.x, min.x), std::min(origin_.y, min.y)};
        far = {std::max(far.x, min.x), std::max(far.y, min.y)};
    }
    columns_ += static_cast<int>((far.x - origin_.x) * scale_);
    rows_ += static_cast<int>((far.y - origin_.y) * scale_);
}

void SortedGrid::sort(std::span<const Bounds> boxes) {
    for (auto* list : {&cell_of_box, &cell, &number}) list->resize(boxes.size() + padding);
    for (auto* list : {&min_x, &min_y, &max_x, &max_y}) list->resize(boxes.size() + padding);
    starts.assign(cells.count() + 1, 0);
    const Cells numbering = cells;  // A copy, which no store can change.
    for (std::size_t box = 0; box < boxes.size(); ++box) cell_of_box[box] = numbering.of(boxes[box].min);
    for (std::size_t box = 0; box < boxes.size(); ++box) ++starts[cell_of_box[box]];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::size_t box = 0; box < boxes.size(); ++box) number[--starts[cell_of_box[box]]] = box;
    for (std::size_t place = 0; place < boxes.size(); ++place) {
        const auto [min, max] = boxes[number[place]];
        cell[place] = cell_of_box[number[place]];
        min_x[place] = min.x;
        min_y[place] = min.y;
        max_x[place] = max.x;
        max_y[place] = max.y;
    }
}

LinkedGrid::LinkedGrid(const Cells& cells, std::span<const Bounds> boxes)
    : cells_(cells), heads_(cells.count(), none), links_(boxes.size()) {
    for (std::uint32_t box = 0; box < boxes.size(); ++box) link(box, boxes[box].min);
}

void LinkedGrid::move(std::uint32_t box, Vec corner) {
    std::uint32_t* place = &heads_[links_[box].cell];
    while (*place != box) place = &links_[*place].next;
    *place = links_[box].next;
    link(box, corner);
}

void LinkedGrid::link(std::uint32_t box, Vec corner) {
    const std::uint32_t cell = cells_.of(corner);
    links_[box] = {cell, std::exchange(heads_[cell], box)};
}

}  // namespace graze::bench::floats
