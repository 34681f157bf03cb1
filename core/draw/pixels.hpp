// Pixels of a terrain, in a picture of it.
#pragma once

#include <string>

#include "core/draw/picture.hpp"
#include "core/model/mask.hpp"

namespace graze::draw {

/// The solid pixels in view, inside the terrain's rim. Where they are too fine to show, a cell with any is
/// solid.
std::string mask_markup(const Mask& mask, const Picture& picture);

/// `style` is the attributes of an SVG path.
std::string rect_markup(const PixelRect& rect, const Picture& picture, std::string_view style);

}  // namespace graze::draw
