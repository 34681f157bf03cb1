#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/base/workers.hpp"
#include "core/src/broadphase/found_pairs.hpp"
#include "core/src/broadphase/pair_limit.hpp"

namespace graze::broadphase {

/// By masking: a compiler may turn std::min into a branch, which would be mispredicted half of the time.
inline BoxPair in_order(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t swap = (a ^ b) & -static_cast<std::uint32_t>(b < a);
    return {a ^ swap, b ^ swap};
}

/// A list of pairs for each task of a frame.
class PairLists {
public:
    void start(std::size_t tasks, std::size_t limit) {
        room_ = static_cast<std::int64_t>(limit);
        tasks_ = tasks;
        if (lists_.size() < tasks) lists_.resize(tasks);
        for (List& list : lists_) list.pairs.start(room_);
    }

    /// Calls `add_pairs` with each task's number and list, until the limit is passed.
    template <class AddPairs>
    void fill(const Workers& workers, const AddPairs& add_pairs) {
        workers.run(tasks_, [&](std::size_t task) {
            if (has_overflowed()) return;
            add_pairs(task, lists_[task].pairs);
            lists_[task].pairs.take_room();
        });
    }

    bool has_overflowed() const { return room_ < 0; }

    /// All of them, end to end.
    Found joined(const Workers& workers) {
        if (has_overflowed()) return std::nullopt;
        if (tasks_ == 1) return lists_[0].pairs.items();
        std::size_t total = 0;
        for (List& list : lists_) list.place = std::exchange(total, total + list.pairs.size());
        BoxPair* const all = joined_.reset(total).data();
        workers.run(tasks_, [&](std::size_t task) {
            std::ranges::copy(lists_[task].pairs.items(), all + lists_[task].place);
        });
        return joined_.items();
    }

private:
    struct alignas(64) List {  // Each thread writes to a cache line of its own.
        FoundPairs pairs;
        std::size_t place = 0;
    };

    FoundPairs::PairBudget room_ = 0;
    std::size_t tasks_ = 0;
    std::vector<List> lists_;
    ReusedList<BoxPair> joined_;
};

}  // namespace graze::broadphase
