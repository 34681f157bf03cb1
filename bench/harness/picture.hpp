#pragma once

#include <span>
#include <string>

#include <graze/geometry.hpp>

namespace graze::bench {

/// For Fixture::picture: the boxes, or an even sample of a thousand.
std::string picture_of(std::span<const Box> boxes);

}  // namespace graze::bench
