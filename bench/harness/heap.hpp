// What an engine takes from the heap. The program's malloc is wrapped, so that C libraries count too.
#pragma once

#include <cstddef>
#include <cstdint>

namespace graze::bench {

/// False where malloc cannot be wrapped: without glibc, or under a sanitizer. Every count is then 0.
bool heap_is_watched();

/// How many blocks this thread has asked for so far.
std::uint64_t allocations_so_far();

/// Adds up the blocks that one thread takes and gives back inside `watch`.
class HeapMeter {
public:
    template <class Work>
    decltype(auto) watch(const Work& work) {
        const Watching watching(*this);
        return work();
    }

    std::ptrdiff_t held() const { return held_; }
    std::ptrdiff_t peak() const { return peak_; }

    void add(std::ptrdiff_t bytes) {
        held_ += bytes;
        if (held_ > peak_) peak_ = held_;
    }

private:
    struct Watching {
        explicit Watching(HeapMeter& meter);
        Watching(const Watching&) = delete;
        ~Watching();
    };

    std::ptrdiff_t held_ = 0;
    std::ptrdiff_t peak_ = 0;
};

}  // namespace graze::bench
