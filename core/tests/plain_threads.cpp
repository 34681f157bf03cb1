// Stands in for oneTBB where the library's tests are built without the suite.
#include <atomic>
#include <future>
#include <vector>

#include "core/tools/answer/threads.hpp"

namespace graze {

// Without threads, Emscripten's `async` hangs unless it is told to defer.
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr std::launch policy = std::launch::deferred;
#else
constexpr std::launch policy = std::launch::async;
#endif

ParallelLoop loop_on_threads(int threads) {
    if (threads <= 1) return {};
    return [threads](std::size_t count, const std::function<void(std::size_t)>& task) {
        std::atomic<std::size_t> taken = 0;
        // From the last, so that the order is unusual even where there are no threads.
        const auto work = [&] {
            for (std::size_t i = taken++; i < count; i = taken++) task(count - 1 - i);
        };
        std::vector<std::future<void>> others;
        for (int i = 1; i < threads; ++i) others.push_back(std::async(policy, work));
        work();
        for (std::future<void>& other : others) other.get();
    };
}

}  // namespace graze
