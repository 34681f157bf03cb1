// The elements that all kinds of panel share.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/picture.hpp"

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

using Node = pugi::xml_node;

struct Attribute {
    Attribute(const char* key, const auto& any) : name(key), value(fmt::format("{}", any)) {}

    const char* name;
    std::string value;
};

inline std::string tenths(double pixels) { return fmt::format("{:.1f}", pixels); }

// Each `add` appends to the children of its first argument.
Node add(Node parent, const char* name, std::initializer_list<Attribute> attributes);
void add_figure(Node parent, const DrawnShape& figure, Pen pen);
void add_outline(Node parent, const DrawnShape& figure, Pen pen, double opacity);
void add_line(Node parent, Pixel from, Pixel to, Pen pen);
void add_label(Node parent, Pixel at, const std::string& text, std::string_view color);

/// A border and a scale bar. Returns the group for the content, which is clipped to the picture.
Node add_frame(Node parent, const Picture& picture, Pixel corner = {});

/// A group in which y runs downwards, as in an image.
Node add_flipped(Node content, const Picture& picture);

/// Puts the title above a body of that size, and `verdict` and the remarks below it.
Panel captioned(Size size, const Caption& caption, std::string_view verdict,
                const std::function<void(Node)>& add_body);

std::string markup_of(const pugi::xml_document& document);

}  // namespace graze::draw
