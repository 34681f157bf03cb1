#pragma once

#include <algorithm>
#include <chrono>

namespace graze::bench {

/// How many empty instructions this core runs in a nanosecond just now. That falls with its clock, and while
/// another thread shares it. No change to graze or a peer moves it, so `--baseline` can tell a slower machine
/// from slower code. Stored baselines hold it: a change to the loop needs a counter of another name.
[[gnu::noinline, gnu::aligned(64)]] inline double machine_speed() {
    using Clock = std::chrono::steady_clock;
    constexpr int turns = 400;
    std::chrono::duration<double, std::nano> shortest = std::chrono::hours(1);
    for (int trial = 0; trial < 8; ++trial) {
        const auto start = Clock::now();
        for (int turn = 0; turn < turns; ++turn) asm volatile(".rept 256\nnop\n.endr");
        shortest = std::min<decltype(shortest)>(shortest, Clock::now() - start);
    }
    return 256 * turns / std::max(1.0, shortest.count());
}

}  // namespace graze::bench
