#include "fuzz/replay/process.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace graze::fuzz {
namespace {

template <class Result>
Result checked(Result result, const char* doing) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), doing);
    return result;
}

/// An exception must not unwind into the copy of the parent's callers.
[[noreturn]] void be_child(const std::function<int()>& body) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    _exit(body());
}

}  // namespace

MemoryFile::MemoryFile()
    : descriptor_(checked(memfd_create("graze", MFD_CLOEXEC), "cannot make a file in memory")) {}

MemoryFile::~MemoryFile() { close(descriptor_); }

void MemoryFile::store(std::string_view content) const {
    for (std::size_t done = 0; done < content.size();) {
        done += checked(pwrite(descriptor_, &content[done], content.size() - done, done),
                        "cannot write to memory");
    }
}

std::string MemoryFile::content() const {
    std::string text;
    char block[1 << 14];
    while (const auto count =
               checked(pread(descriptor_, block, sizeof block, text.size()), "cannot read memory")) {
        text.append(block, count);
    }
    return text;
}

void MemoryFile::serve_as(int descriptor) const { checked(dup2(descriptor_, descriptor), "cannot redirect"); }

int fork_and_wait(const std::function<int()>& body) {
    const pid_t child = checked(fork(), "cannot start a process");
    if (child == 0) be_child(body);
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) checked(-1, "cannot wait for a process");
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

}  // namespace graze::fuzz
