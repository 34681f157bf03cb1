#include "fuzz/replay/child.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include <fmt/format.h>

#include "core/tools/process/memory_file.hpp"
#include "core/tools/process/program.hpp"

// Present only in a build with the leak sanitizer. NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();

namespace graze::fuzz {
namespace {

/// Not zero, so that work which calls exit(0) does not pass for having returned.
enum Exit { exit_returned = 80, exit_leak, exit_hang, exit_memory };

/// Ends the process that passes its limits. It polls, since AddressSanitizer cannot live under an rlimit on
/// memory.
class Watchdog {
public:
    static void start(Limits limits) {
        limits_ = limits;
        limits_.megabytes += usage().ru_maxrss / 1024;
        std::signal(SIGALRM, check);
        const itimerval timer{{0, tick_microseconds}, {0, tick_microseconds}};
        setitimer(ITIMER_REAL, &timer, nullptr);
    }

private:
    static constexpr int tick_microseconds = 20'000;

    static rusage usage() {
        rusage used{};
        getrusage(RUSAGE_SELF, &used);
        return used;
    }

    static double seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

    static void check(int /*signal*/) {
        const rusage used = usage();
        if (static_cast<std::size_t>(used.ru_maxrss) / 1024 > limits_.megabytes) _exit(exit_memory);
        const double waited = ++ticks_ * (tick_microseconds / 1e6);
        const double worked = seconds(used.ru_utime) + seconds(used.ru_stime);
        if (worked > limits_.cpu_seconds || waited > 6 * limits_.cpu_seconds) _exit(exit_hang);
    }

    static inline Limits limits_;
    static inline long ticks_ = 0;
};

int work_and_store(const std::function<std::string()>& work, const process::MemoryFile& output) {
    try {
        output.store(work());
    } catch (const std::bad_alloc&) {
        return exit_memory;
    }
    std::signal(SIGALRM, SIG_IGN);
    const bool leaks = __lsan_do_recoverable_leak_check != nullptr && __lsan_do_recoverable_leak_check() != 0;
    return leaks ? exit_leak : exit_returned;
}

/// The line with which every sanitizer ends its report, or nothing.
std::string sanitizer_summary(std::string_view log) {
    constexpr std::string_view mark = "SUMMARY: ";
    const std::size_t start = log.rfind(mark);
    if (start == std::string_view::npos) return "";
    log.remove_prefix(start + mark.size());
    return std::string(log.substr(0, log.find('\n')));
}

ChildResult diagnose(int status, std::string_view log, Limits limits) {
    const std::string summary = sanitizer_summary(log);
    switch (status) {
        case exit_returned: return {};
        case exit_leak: return {Termination::leak, summary};
        case exit_hang:
            return {Termination::hang, fmt::format("There is no answer after {:.3g} s.", limits.cpu_seconds)};
        case exit_memory:
            return {Termination::memory, fmt::format("It needs more than {} MB.", limits.megabytes)};
        default: break;
    }
    if (!summary.empty()) return {Termination::sanitizer, summary};
    if (status >= 0) return {Termination::crash, fmt::format("The process exits with status {}.", status)};
    return {Termination::crash,
            fmt::format("The process dies of signal {} ({}).", -status, strsignal(-status))};
}

}  // namespace

std::string_view name_of(Termination termination) {
    constexpr std::array names{"returned", "crash", "sanitizer", "leak", "hang", "memory"};
    return names.at(static_cast<std::size_t>(termination));
}

ChildResult run_in_child(const std::function<std::string()>& work, Limits limits) {
    const process::MemoryFile output;
    const process::MemoryFile log;
    const int status = process::fork_and_wait([&] {
        log.serve_as(STDOUT_FILENO);
        log.serve_as(STDERR_FILENO);
        Watchdog::start(limits);
        return work_and_store(work, output);
    });
    std::string printed = log.content();
    ChildResult result = diagnose(status, printed, limits);
    result.output = output.content();
    result.log = std::move(printed);
    return result;
}

}  // namespace graze::fuzz
