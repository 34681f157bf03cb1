#include "bench/harness/trial_run.hpp"

#include <sys/resource.h>
#include <sys/time.h>

#include <csignal>

#include "core/tools/process/child_process.hpp"

namespace graze::bench {
namespace {

// Only user time counts, since the child pays the kernel for copying every page that it writes.
void die_after(double seconds) {
    const auto microseconds = std::max(1L, static_cast<long>(seconds * 1e6));
    const itimerval timer{
        .it_value = {.tv_sec = microseconds / 1'000'000, .tv_usec = microseconds % 1'000'000}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

double user_seconds() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_utime.tv_sec + 1e-6 * usage.ru_utime.tv_usec;
}

int step_against_timer(Runner& runner, std::size_t steps, double seconds) {
    for (std::size_t step = 0; step < steps; ++step) {
        if (user_seconds() > 4 * seconds) raise(SIGVTALRM);
        die_after(step == 0 ? 2 * seconds : seconds);
        runner.step();
    }
    return 0;
}

}  // namespace

DryRunResult trial_run(Runner& runner, std::size_t steps, double seconds) {
    const int status =
        process::ChildProcess([&] { return step_against_timer(runner, steps, seconds); }).wait();
    if (status == -SIGVTALRM) return DryRunResult::too_slow;
    return status == 0 ? DryRunResult::passed : DryRunResult::crashed;
}

}  // namespace graze::bench
