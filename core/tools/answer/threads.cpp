#include "core/tools/answer/threads.hpp"

#include <algorithm>
#include <memory>

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace graze {

ParallelLoop loop_on_threads(int threads) {
    if (threads <= 1) return {};
    const auto arena = std::make_shared<tbb::task_arena>(std::min(threads, tbb::info::default_concurrency()));
    return [arena](std::size_t count, const std::function<void(std::size_t)>& task) {
        arena->execute([&] { tbb::parallel_for(std::size_t{0}, count, task); });
    };
}

}  // namespace graze
