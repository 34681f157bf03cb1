#pragma once

#include <span>
#include <string>

#include "core/sim/player/timeline.hpp"

namespace graze::player {

/// One HTML page that plays the finished timelines, and needs no other file. There is at least one.
std::string page(std::span<const Timeline> timelines);

}  // namespace graze::player
