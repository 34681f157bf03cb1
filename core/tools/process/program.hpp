// Runs another program to its end.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace graze::process {

/// As `ChildProcess::wait`. The child dies with its parent.
int fork_and_wait(const std::function<int()>& body);

struct ProgramResult {
    int status = 0;  ///< Negative if a signal ended it, and 127 if it did not start.
    std::string output;
};

enum class Sockets { allowed, forbidden };

/// Runs `words[0]`, which is a path, without a shell. It shares this program's standard error.
ProgramResult run_program(const std::vector<std::string>& words, std::string_view input = {},
                          Sockets sockets = Sockets::allowed);

/// Where this program lies: ROOT/build/PRESET/bin, in a checkout and once installed.
std::filesystem::path programs_folder();

/// The project's `scripts/python`, in a checkout and once installed.
std::filesystem::path python_script();

}  // namespace graze::process
