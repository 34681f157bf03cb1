// The markup that all kinds of panel share.
#pragma once

#include <string>
#include <string_view>

#include "core/draw/draw.hpp"
#include "core/draw/picture.hpp"

namespace graze::draw {

// Blue and orange stay apart under every common colour blindness.
inline constexpr std::string_view blue = "#1565c0";
inline constexpr std::string_view orange = "#d9600a";
inline constexpr std::string_view grey = "#6b7686";
inline constexpr std::string_view ink = "#1c2330";

inline constexpr Size usual_size{440, 280};
inline constexpr double gutter = 16;
inline constexpr double row_width = 2 * usual_size.width + gutter;

struct Pen {
    std::string_view color;
    double width = 1.5;
};

std::string figure_markup(const Figure& figure, Pen pen);
std::string line_markup(Pixel from, Pixel to, Pen pen);

/// `text` must already be safe as XML.
std::string label_markup(Pixel at, std::string_view text, std::string_view color);

/// Clips `content` to the picture, and adds a border and a scale bar.
std::string framed(const Picture& picture, Pixel corner, std::string_view content);

/// Puts the title above a body of that size, and `verdict` and the remarks below it.
Panel captioned(Size size, std::string_view body, const Caption& caption, std::string_view verdict);

}  // namespace graze::draw
