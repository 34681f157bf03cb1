#include "oracle/engines/subjects/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

namespace graze::oracle {
namespace {

/// A talkative subject must not fill the disk in a night.
constexpr std::size_t most_log_passed_on = 1 << 16;
constexpr std::size_t most_log_kept = 1 << 12;

template <class Result>
Result checked(Result result, const char* doing) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), doing);
    return result;
}

void shut(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

/// What one read gives. At the end of the stream, the descriptor is shut.
std::string read_some(int& descriptor) {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(descriptor, block.data(), block.size());
    if (count == 0) shut(descriptor);
    return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void close_all_above_standard_error() {
    if (close_range(3, ~0U, 0) == 0) return;
    for (int descriptor = 3; descriptor < 1024; ++descriptor) close(descriptor);
}

/// Leads a process group, and kills it when the keepalive closes, as it does even if our program is killed.
pid_t start_group(const Pipe& keepalive) {
    const pid_t leader = checked(fork(), "cannot start a process");
    setpgid(leader, leader);
    if (leader != 0) return leader;
    dup2(keepalive.reading, STDIN_FILENO);
    close_all_above_standard_error();
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) continue;
    kill(-getpid(), SIGKILL);
    _exit(0);
}

void reap(pid_t process) {
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
    reading = ends[0];
    writing = ends[1];
}

Pipe::~Pipe() {
    shut(reading);
    shut(writing);
}

// We keep both ends of its input: a write then never raises SIGPIPE, and we can see what it has not read.
Process::Process(const std::function<void()>& child_main)
    : group_(start_group(keepalive_)), child_(checked(fork(), "cannot start a process")) {
    setpgid(child_, group_);
    if (child_ == 0) {
        dup2(input_.reading, STDIN_FILENO);
        dup2(output_.writing, STDOUT_FILENO);
        dup2(log_.writing, STDERR_FILENO);
        close_all_above_standard_error();
        const rlimit no_core_file{};
        setrlimit(RLIMIT_CORE, &no_core_file);
        [&]() noexcept { child_main(); }();
        _exit(EXIT_FAILURE);
    }
    shut(output_.writing);
    shut(log_.writing);
    fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    kill(-group_, SIGKILL);
    reap(group_);
    if (status_) return;
    kill(child_, SIGKILL);  // It may have left the group.
    reap(child_);
}

bool Process::exchange(std::string_view& unsent) {
    std::array<pollfd, 3> watched{
        {{unsent.empty() ? -1 : input_.writing, POLLOUT}, {output_.reading, POLLIN}, {log_.reading, POLLIN}}};
    int ending = 0;
    const bool has_ended = !status_ && output_.reading < 0 && waitpid(child_, &ending, WNOHANG) == child_;
    const int ready =
        poll(watched.data(), watched.size(), has_ended ? 0 : static_cast<int>(tick_seconds * 1000));
    if (watched[0].revents != 0)
        unsent.remove_prefix(std::max<ssize_t>(write(input_.writing, unsent.data(), unsent.size()), 0));
    if (watched[1].revents != 0) output += read_some(output_.reading);
    if (watched[2].revents != 0) take_log();
    if (has_ended) status_ = WIFEXITED(ending) ? WEXITSTATUS(ending) : -WTERMSIG(ending);
    return ready != 0;
}

void Process::take_log() {
    const std::string text = read_some(log_.reading);
    if (logged_ < most_log_passed_on) std::fwrite(text.data(), 1, text.size(), stderr);
    logged_ += text.size();
    log += text;
    log.erase(0, log.size() - std::min(log.size(), most_log_kept));
}

std::size_t Process::unread() const {
    int bytes = 0;
    ioctl(input_.reading, FIONREAD, &bytes);
    return bytes;
}

void Process::close_input() {
    shut(input_.writing);
    std::string_view nothing;
    for (int ticks = 0; !status_ && ticks < 1 / tick_seconds; ++ticks) exchange(nothing);
}

}  // namespace graze::oracle
