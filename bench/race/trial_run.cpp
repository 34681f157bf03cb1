#include "bench/race/trial_run.hpp"

#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>

namespace graze::bench {
namespace {

// Only user time counts, since the child pays the kernel for copying every page that it writes.
void die_after(double seconds) {
    const auto microseconds = static_cast<long>(seconds * 1e6);
    const itimerval timer{
        .it_value = {.tv_sec = microseconds / 1'000'000, .tv_usec = microseconds % 1'000'000}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

[[noreturn]] void play_against_timer(Runner& runner, double seconds) noexcept {
    die_after(2 * seconds);
    runner.step();
    die_after(seconds);
    runner.step();
    _exit(0);
}

}  // namespace

bool too_slow(Runner& runner, double seconds) {
    const pid_t child = fork();
    if (child == 0) play_against_timer(runner, seconds);

    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a trial run");
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGVTALRM) return true;
    if (status != 0) throw std::runtime_error("an engine crashed in its trial run");
    return false;
}

}  // namespace graze::bench
