#include "bench/suites/frame/body_table.hpp"

namespace graze::bench {

BodyTable::BodyTable(Narrowphase& narrowphase, std::span<const Geometry> shapes)
    : narrowphase_(&narrowphase) {
    narrowphase.prepare(shapes);
    for (const Geometry& shape : shapes) is_empty_.push_back(has_no_points(shape) ? 1 : 0);
}

Changes BodyTable::apply(const Step& step) {
    if (step.restart) restart();
    for (const Index body : step.remove) remove(body);
    for (const NewBody& new_body : step.add) add(new_body);

    moved_.clear();
    for (const auto& [index, pose] : step.move) {
        const Member& body = bodies_[index];
        if (body.box == no_box) continue;
        boxes_[body.box] = narrowphase_->place(index, body.shape, pose);
        moved_.push_back(body.box);
    }
    if (step.restart || !step.remove.empty() || !step.add.empty()) return std::nullopt;
    if (!std::ranges::is_sorted(moved_)) std::ranges::sort(moved_);
    moved_.erase(std::unique(moved_.begin(), moved_.end()), moved_.end());
    return moved_;
}

void BodyTable::restart() {
    bodies_.clear();
    boxes_.clear();
    numbers_.clear();
}

// The last box fills the gap.
void BodyTable::remove(Index body) {
    const std::uint32_t gap = bodies_[body].box;
    if (gap == no_box) return;
    boxes_[gap] = boxes_.back();
    numbers_[gap] = numbers_.back();
    bodies_[numbers_[gap]].box = gap;
    boxes_.pop_back();
    numbers_.pop_back();
}

void BodyTable::add(const NewBody& new_body) {
    const Index number = bodies_.size();
    bodies_.push_back({static_cast<std::uint32_t>(new_body.shape), no_box, new_body.filter});
    filtered_ |= new_body.filter != Filter();
    if (is_empty_[new_body.shape] != 0) return;
    bodies_.back().box = boxes_.size();
    boxes_.push_back(narrowphase_->place(number, new_body.shape, new_body.pose));
    numbers_.push_back(number);
}

}  // namespace graze::bench
