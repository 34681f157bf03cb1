// Pixels of a terrain, in a picture of it.
#pragma once

#include "core/src/base/mask.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {

/// The solid pixels in view, inside the terrain's rim. Where they are too fine to show, a cell with any is
/// solid.
void add_mask(Node parent, const Mask& mask, const Picture& picture);

/// The data of an SVG path.
std::string path_around(const PixelRect& rect, const Picture& picture);

}  // namespace graze::draw
