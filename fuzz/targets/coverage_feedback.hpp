// Tells libFuzzer which inputs to keep, and sees that each of those has had every check.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "fuzz/targets/session.hpp"

namespace graze::fuzz {

/// Set by the mutator. Until then, libFuzzer runs the inputs that it was given.
inline bool is_mutating = false;

/// The counter of each edge in the instrumented code. libFuzzer clears them before each input.
std::span<const std::uint8_t> edge_counters();

/// Keeps only inputs that reach a new edge. libFuzzer would also keep each that takes an edge a new number of
/// times, and those are so many that their checks would take most of the time.
class CoverageFeedback {
public:
    /// Without `checks`, given inputs have all, and mutated ones are sampled. With `sampled`, given inputs
    /// are taken to have had theirs. With `all`, or a subject that is not sampled, libFuzzer chooses what to
    /// keep.
    CoverageFeedback(Session& session, std::optional<Checks> checks, std::span<const std::uint8_t> counters);

    /// Judges an input, and returns whether libFuzzer may keep it.
    bool offer(std::span<const std::uint8_t> bytes, bool is_mutated);

private:
    /// Returns whether any of the edges that the counters show is new.
    bool note_edges();

    Session& session_;
    std::optional<Checks> checks_;
    std::span<const std::uint8_t> counters_;
    std::vector<std::uint8_t> unseen_;  ///< All ones for an edge that no input has reached.
};

}  // namespace graze::fuzz
