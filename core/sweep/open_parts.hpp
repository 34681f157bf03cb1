#pragma once

#include <optional>

#include "core/sweep/event.hpp"

namespace graze::sweep {

/// The event at the greatest lower bound of the moments at which two parts hit, given that they miss at the
/// start. Right for closed parts too, but slower than taking their first event. One after `cutoff` may be
/// missed.
std::optional<Event> first_of_open(const Encounter& encounter, bool fast_stage, double cutoff);

}  // namespace graze::sweep
