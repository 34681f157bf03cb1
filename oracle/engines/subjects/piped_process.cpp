#include "oracle/engines/subjects/piped_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace graze::oracle {
namespace {

/// A talkative subject must not fill the disk in a night.
constexpr std::size_t most_log_passed_on = 1 << 16;
constexpr std::size_t most_log_kept = 1 << 14;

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
#ifdef CLOSE_RANGE_UNSHARE  // Since glibc 2.34.
    if (close_range(3, ~0U, 0) == 0) return;
#endif
    for (int descriptor = 3; descriptor < 1024; ++descriptor) close(descriptor);
}

/// Kills its process group when the pipe closes, as that does even if our program is killed.
int lead_group(const Pipe& keepalive) {
    dup2(keepalive.reading, STDIN_FILENO);
    close_all_above_standard_error();
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) continue;
    kill(-getpid(), SIGKILL);
    return EXIT_SUCCESS;
}

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    process::checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
    reading = ends[0];
    writing = ends[1];
}

Pipe::~Pipe() {
    shut(reading);
    shut(writing);
}

// We keep both ends of its input: a write then never raises SIGPIPE, and we can see what it has not read.
PipedProcess::PipedProcess(const std::function<void()>& child_main)
    : group_leader_([this] { return lead_group(keepalive_); }, process::ChildProcess::new_group),
      child_([&] { return run_on_pipes(child_main); }, group_leader_.id()) {
    shut(output_.writing);
    shut(log_.writing);
    fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

PipedProcess::~PipedProcess() { kill(-group_leader_.id(), SIGKILL); }

int PipedProcess::run_on_pipes(const std::function<void()>& child_main) const {
    dup2(input_.reading, STDIN_FILENO);
    dup2(output_.writing, STDOUT_FILENO);
    dup2(log_.writing, STDERR_FILENO);
    close_all_above_standard_error();
    child_main();
    return EXIT_FAILURE;
}

bool PipedProcess::exchange(std::string_view& unsent) {
    std::array<pollfd, 3> watched{
        {{unsent.empty() ? -1 : input_.writing, POLLOUT}, {output_.reading, POLLIN}, {log_.reading, POLLIN}}};
    const bool has_ended = !status_ && output_.reading < 0 && child_.try_wait().has_value();
    const int ready =
        poll(watched.data(), watched.size(), has_ended ? 0 : static_cast<int>(tick_seconds * 1000));
    if (watched[0].revents != 0)
        unsent.remove_prefix(std::max<ssize_t>(write(input_.writing, unsent.data(), unsent.size()), 0));
    if (watched[1].revents != 0) output += read_some(output_.reading);
    if (watched[2].revents != 0) take_log();
    if (has_ended) status_ = child_.wait();
    return ready != 0;
}

void PipedProcess::take_log() {
    const std::string text = read_some(log_.reading);
    if (logged_ < most_log_passed_on) std::fwrite(text.data(), 1, text.size(), stderr);
    logged_ += text.size();
    log += text;
    log.erase(0, log.size() - std::min(log.size(), most_log_kept));
}

std::size_t PipedProcess::unread() const {
    int bytes = 0;
    ioctl(input_.reading, FIONREAD, &bytes);
    return bytes;
}

void PipedProcess::close_input() {
    shut(input_.writing);
    std::string_view nothing;
    for (int ticks = 0; !status_ && ticks < 1 / tick_seconds; ++ticks) exchange(nothing);
}

}  // namespace graze::oracle
