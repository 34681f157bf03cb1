#include "bench/cli/context.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/tools/answer/vector_target.hpp"
#include "core/tools/cli/command.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

std::string vector_target_named(const std::optional<std::string>& name) {
    const std::vector<std::string> targets = broadphase::vector_targets();
    if (!name) return targets.front();
    if (std::ranges::count(targets, *name) > 0) return *name;
    throw InvalidInput(fmt::format("--vector-target {}: give one that this machine can use: {}.",
                                   cli::printable(*name), fmt::join(targets, ", ")));
}

void note_builds(Results& results, const std::string& vector_target) {
    results.note("compiler", GRAZE_COMPILER);
    results.note("vector_target", vector_target);
    for (const auto& [peer, about] : peers::builds()) results.note("build:" + peer, about);
}

}  // namespace graze::bench
