// Runs a finding's input. A subject only ever runs in another process.
#pragma once

#include <optional>
#include <string>

#include "core/answer/answer.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/replay/child.hpp"

namespace graze::fuzz {

struct Run {
    /// If the child did not return, that is the fault, and nobody has answered.
    Outcome outcome;
    bool returned = true;
    std::string log;
    bool is_foreign = false;  ///< The subject, to which graze's settings and stages then mean nothing.
};

Run run_input(const Input& input, const oracle::Subject& subject, Limits limits);

/// Ample for an input of that size, or if `expect_hang`, as strict as the fuzzer is with small ones.
Limits limits_for(const Input& input, bool expect_hang);

/// Both abstain if they do not return.
oracle::Opinions ask_oracles_safely(const Problem& problem, Limits limits);

std::optional<Stage> deciding_stage_safely(const PairCase& pair, Limits limits);

}  // namespace graze::fuzz
