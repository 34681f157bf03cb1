#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/ids.hpp"

namespace graze::world {

/// The slots that need attention. Past a limit it stands for all of them, and from then on costs nothing.
class SlotSet {
public:
    static SlotSet all() {
        SlotSet set;
        set.has_all_ = true;
        return set;
    }

    bool has_all() const { return has_all_; }
    bool empty() const { return !has_all_ && slots_.empty(); }

    // These two are for a set that does not have all.
    std::span<const Slot> slots() const { return slots_; }
    bool has(Slot slot) const { return slot < marks_.size() && marks_[slot] != 0; }

    void insert(Slot slot) {
        if (!has_all_) list(slot);
    }

    void insert_all() { has_all_ = true; }

    void clear(std::size_t limit);

private:
    void list(Slot slot);

    bool has_all_ = false;
    std::size_t limit_ = 0;
    std::vector<Slot> slots_;
    std::vector<std::uint8_t> marks_;
};

}  // namespace graze::world
