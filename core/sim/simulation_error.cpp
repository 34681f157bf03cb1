#include "core/sim/simulation_error.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graze::sim {
namespace {

std::string subject_of(std::span<const std::uint32_t> bodies) {
    constexpr std::size_t most_named = 20;
    if (bodies.size() == 1) return fmt::format("body {} is", bodies[0]);
    if (bodies.size() > most_named) {
        return fmt::format("bodies {} and {} more are", fmt::join(bodies.first(most_named), ", "),
                           bodies.size() - most_named);
    }
    return fmt::format("bodies {} and {} are", fmt::join(bodies.first(bodies.size() - 1), ", "),
                       bodies.back());
}

const char* predicate_of(SimulationError::Cause cause) {
    switch (cause) {
        case SimulationError::Cause::jam:
            return "jammed, bouncing over and over with no room to move. Leave more room";
        case SimulationError::Cause::bounce_limit:
            return "bouncing so often that the run has reached its limit. Shorten the run, or raise "
                   "`graze simulate --max-bounces`";
        case SimulationError::Cause::too_fast:
            return "too fast to follow. Lower the speeds, or shorten the run";
        default: return "too small for a contact to be found among such coordinates. Use a larger radius";
    }
}

}  // namespace

SimulationError::SimulationError(Cause why, std::vector<std::uint32_t> which, double when)
    : InvalidInput(fmt::format("at time {:.9g}, {} {}.", when, subject_of(which), predicate_of(why))),
      cause(why),
      bodies(std::move(which)),
      time(when) {}

}  // namespace graze::sim
