// Makes a failing input small, by its geometry and not its bytes.
//
// Each pass offers edits of the best trial so far. They drop bodies, frames, queries, members, rings and
// vertices; put plainer shapes in place of richer ones; remove buffers, clearances, open flags, settings and
// poses; and pull numbers towards small integers, singly and by a common scale or shift. An edit is kept if
// the trial is then valid, cheaper (complexity.hpp) and still fails. The passes repeat until none gains
// anything.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>

#include "fuzz/input/trial.hpp"

namespace graze::fuzz {

/// Shrinking stops when either runs out, with the best that it has.
struct ShrinkLimits {
    std::size_t attempts = 20'000;
    std::chrono::duration<double> time = std::chrono::hours(1);
};

using StillFails = std::function<bool(const Trial&)>;

/// `failing`, or a simpler trial that `still_fails` has accepted. Every trial offered is valid.
Trial shrink(Trial failing, const StillFails& still_fails, ShrinkLimits effort = {});

/// For input that has no geometry, because the readers refuse it.
std::string shrink_text(std::string failing, const std::function<bool(const std::string&)>& still_fails,
                        ShrinkLimits effort = {});

/// The scene with only these bodies, renumbered.
SceneCase with_only(SceneCase scene, const IndexList& bodies);

/// About how many shapes and vertices there are.
std::size_t size_of(const Problem& problem);

}  // namespace graze::fuzz
