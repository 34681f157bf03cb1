#include "core/src/world/slot_set.hpp"

namespace graze::world {

void SlotSet::clear(std::size_t limit) {
    for (const Slot slot : slots_) marks_[slot] = 0;
    slots_.clear();
    has_all_ = false;
    limit_ = limit;
}

void SlotSet::list(Slot slot) {
    if (has(slot)) return;
    has_all_ = slots_.size() == limit_;
    if (has_all_) return;
    if (slot >= marks_.size()) marks_.resize(2 * (std::size_t{slot} + 1));
    slots_.push_back(slot);
    marks_[slot] = 1;
}

}  // namespace graze::world
