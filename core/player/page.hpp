#pragma once

#include <span>
#include <string>

#include "core/player/film.hpp"

namespace graze::player {

/// One HTML page that plays the finished films, and needs no other file. There is at least one.
std::string page(std::span<const Film> films);

}  // namespace graze::player
