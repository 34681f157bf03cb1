#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "core/src/broadphase/reused_list.hpp"

namespace graze::broadphase {

/// The pairs that one task has found. The tasks of a search share a limit, and all stop soon after it is
/// passed.
class FoundPairs : public ReusedList<BoxPair> {
public:
    /// How many more pairs the search may find.
    using PairBudget = std::atomic<std::int64_t>;

    /// Until this is called, it has no limit.
    void start(PairBudget& room) {
        clear();
        room_ = &room;
        counted_ = 0;
    }

    /// Whether to stop. It seldom touches the shared count.
    bool overflows() { return size() > counted_ + 4096 && !take_room(); }

    /// Counts the new pairs against the limit. False if it is passed.
    bool take_room() {
        const auto added = static_cast<std::int64_t>(size() - counted_);
        if (room_ != nullptr && room_->fetch_sub(added) < added) return false;
        counted_ = size();
        return true;
    }

private:
    PairBudget* room_ = nullptr;
    std::size_t counted_ = 0;
};

}  // namespace graze::broadphase
