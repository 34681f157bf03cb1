#pragma once

#include <algorithm>

#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {

class Budget {
public:
    explicit Budget(ShrinkLimits effort) : left_(effort) {}

    bool is_spent() const {
        return left_.attempts == 0 || std::chrono::steady_clock::now() - start_ > left_.time;
    }
    void spend() { --left_.attempts; }

private:
    ShrinkLimits left_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Offers `drop(first, last)` all of `count` items, then halves, quarters and so on down to single ones. It
/// says whether it dropped them. A few needed items among n are found in O(log n) offers.
template <class Drop>
void drop_runs(const Budget& budget, std::size_t count, Drop drop) {
    for (std::size_t run = count; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (std::size_t last = count; last > 0 && !budget.is_spent();) {
            const std::size_t first = last - std::min(run, last);
            if (drop(first, last)) count -= last - first;
            last = first;
        }
    }
}

}  // namespace graze::fuzz
