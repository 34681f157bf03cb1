// Work in another process, so that a crash, a hang or a sanitizer's report ends only that.
//
// A child here does one job and leaves its whole output in files. PipedProcess is for one that stays to
// answer case after case. Both are built on ChildProcess.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graze::fuzz {

struct Limits {
    double cpu_seconds = 60;       ///< A child that waits instead gets six times as long.
    std::size_t megabytes = 2048;  ///< On top of what it starts with.
};

enum class Termination { returned, crash, sanitizer, leak, hang, memory };

/// The kind of finding for each way of not returning.
std::string_view name_of(Termination termination);

struct ChildResult {
    Termination termination = Termination::returned;
    std::string cause;   ///< If it did not return: one sentence.
    std::string output;  ///< What the work returned.
    std::string log;     ///< What it printed.
};

/// This forks, so the caller must not have started threads that `work` needs.
ChildResult run_in_child(const std::function<std::string()>& work, Limits limits);

}  // namespace graze::fuzz
