#include "core/tools/process/program.hpp"

#include <seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

#include "core/tools/process/child_process.hpp"
#include "core/tools/process/memory_file.hpp"

namespace graze::process {
namespace {

constexpr int not_started = 127;

/// For this process and all that it starts.
bool forbid_sockets() {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    return seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 0) == 0 &&
           seccomp_load(filter) == 0;
}

}  // namespace

int fork_and_wait(const std::function<int()>& body) {
    ChildProcess child([&] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        return body();
    });
    return child.wait();
}

ProgramResult run_program(const std::vector<std::string>& words, std::string_view input, Sockets sockets) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = const_cast<char*>(words[i].c_str());
    const MemoryFile in;
    const MemoryFile out;
    in.store(input);
    const int status = fork_and_wait([&] {
        in.serve_as(STDIN_FILENO);
        out.serve_as(STDOUT_FILENO);
        if (sockets == Sockets::allowed || forbid_sockets()) execv(arguments[0], arguments.data());
        return not_started;
    });
    return {status, out.content()};
}

std::filesystem::path programs_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path python_script() {
    return (programs_folder() / "../../../scripts/python").lexically_normal();
}

}  // namespace graze::process
