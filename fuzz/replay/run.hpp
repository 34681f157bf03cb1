// Runs a finding's input. A subject only ever runs in another process.
#pragma once

#include <optional>
#include <string>

#include "core/tools/answer/answer.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/replay/child.hpp"

namespace graze::fuzz {

struct ChildRun {
    /// If the child did not return, that is the fault, and nobody has answered.
    Outcome outcome;
    bool returned = true;
    std::string log;
    bool is_foreign = false;  ///< The subject, to which graze's settings and stages then mean nothing.
};

ChildRun run_input(const Input& input, const oracle::Subject& subject, Limits limits);

/// A case that takes longer than this is a hang, unless it is large.
inline constexpr double default_hang_seconds = 60;

/// They grow with the size of the input.
Limits limits_for(const Input& input, double hang_seconds = default_hang_seconds);

/// Both abstain if they do not return.
oracle::OracleResults ask_oracles_safely(const Problem& problem, Limits limits);

std::optional<Stage> deciding_stage_safely(const PairCase& pair, Limits limits);

}  // namespace graze::fuzz
