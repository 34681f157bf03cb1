#include "bench/frame/stage.hpp"

namespace graze::bench {

Stage::Stage(std::span<const Geometry> shapes)
    : shapes_(shapes.begin(), shapes.end()), bounds_(shapes.begin(), shapes.end()) {}

Changes Stage::apply(const Step& step) {
    const bool new_list = step.restart || !step.remove.empty() || !step.add.empty();
    if (new_list) renumber(step);

    moved_.clear();
    for (const auto& [index, pose] : step.move) {
        bodies_[index].pose = pose;
        if (box_of_[index] == no_box) continue;
        boxes_[box_of_[index]] = bounds_[bodies_[index].shape].under(pose);
        moved_.push_back(box_of_[index]);
    }
    if (new_list) return std::nullopt;
    if (!std::ranges::is_sorted(moved_)) std::ranges::sort(moved_);
    moved_.erase(std::unique(moved_.begin(), moved_.end()), moved_.end());
    return moved_;
}

void Stage::renumber(const Step& step) {
    if (step.restart) {
        bodies_.clear();
        box_of_.clear();
        boxes_.clear();
        numbers_.clear();
    }
    // The last box fills the gap.
    for (const Index gone : step.remove) {
        const std::uint32_t gap = box_of_[gone];
        if (gap == no_box) continue;
        boxes_[gap] = boxes_.back();
        numbers_[gap] = numbers_.back();
        box_of_[numbers_[gap]] = gap;
        boxes_.pop_back();
        numbers_.pop_back();
    }
    for (const Arrival& body : step.add) {
        const Bounds& bounds = bounds_[body.shape];
        box_of_.push_back(bounds.empty() ? no_box : boxes_.size());
        if (!bounds.empty()) {
            boxes_.push_back(bounds.under(body.pose));
            numbers_.push_back(bodies_.size());
        }
        bodies_.push_back(body);
    }
}

}  // namespace graze::bench
