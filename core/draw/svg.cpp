#include "core/draw/svg.hpp"

#include <fmt/core.h>

#include "core/draw/text.hpp"

namespace graze::draw {
namespace {

std::string stroke_markup(const Stroke& stroke, Pen pen) {
    std::string style = stroke.filled ? "" : R"( fill="none")";
    if (stroke.border == Border::none) style += R"( stroke="none")";
    if (stroke.border == Border::dashed) {
        style += fmt::format(R"( stroke-dasharray="{:.3g} {:.3g}")", 3 * pen.width, 3 * pen.width);
    }
    return fmt::format(R"(<path d="{}"{}/>)", stroke.path.data(), style);
}

std::string dot_markup(const Dot& dot, Pen pen) {
    return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.3g}" fill-opacity="{}"/>)", dot.at.x,
                       dot.at.y, pen.width * pen.width * 1.2, dot.open ? 0 : 1);
}

/// The longest of 1, 2 or 5 times a power of ten that is at most 80 pixels.
std::string scale_bar(const Picture& picture) {
    const long double most = 80 * picture.units_per_pixel;
    const long double power = std::pow(10.0L, std::floor(std::log10(most)));
    long double length = power;
    for (const int factor : {2, 5}) length = factor * power <= most ? factor * power : length;
    const long double pixels = length / picture.units_per_pixel;
    const double y = picture.size.height - 8;
    return fmt::format(R"(<path d="M8 {}v4h{:.1f}v-4" fill="none" stroke="{}"/>)", y - 4, pixels, ink) +
           label_markup({static_cast<double>(13 + pixels), y + 1}, fmt::format("{:.6g}", length), ink);
}

/// Lines of text, from the top down.
class Column {
public:
    explicit Column(double width) : columns_(static_cast<std::size_t>(width / 7)) {}

    void write(std::string_view text, std::size_t max_lines, std::string_view style) {
        for (const std::string& line : xml_lines(text, columns_, max_lines)) {
            height += 17;
            markup += fmt::format(R"(<text x="1" y="{}" {}>{}</text>)", height - 4, style, line);
        }
    }

    void place(std::string_view body, double body_height) {
        markup += fmt::format(R"svg(<g transform="translate(0 {})">{}</g>)svg", height + 3, body);
        height += body_height + 6;
    }

    std::string markup;
    double height = 0;

private:
    std::size_t columns_;
};

}  // namespace

std::string figure_markup(const Figure& figure, Pen pen) {
    std::string markup =
        fmt::format(R"(<g fill="{0}" stroke="{0}" stroke-width="{1}">)", pen.color, pen.width);
    for (const Stroke& stroke : figure.strokes) markup += stroke_markup(stroke, pen);
    for (const Dot& dot : figure.dots) markup += dot_markup(dot, pen);
    return markup + "</g>\n";
}

std::string line_markup(Pixel from, Pixel to, Pen pen) {
    Path line;
    line.move_to(from);
    line.line_to(to);
    return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}"/>)", line.data(), pen.color, pen.width);
}

std::string label_markup(Pixel at, std::string_view text, std::string_view color) {
    return fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" fill="{}" fill-opacity="1" stroke="#fff" stroke-width="3" )"
        R"(paint-order="stroke">{}</text>)",
        at.x, at.y, color, text);
}

std::string framed(const Picture& picture, Pixel corner, std::string_view content) {
    return fmt::format(
        R"(<svg x="{0}" y="{1}" width="{2}" height="{3}"><g fill-opacity=".2">{4}</g>{5})"
        R"(<rect width="{2}" height="{3}" fill="none" stroke="#c4cbd6" stroke-width="2"/></svg>)",
        corner.x, corner.y, picture.size.width, picture.size.height, content, scale_bar(picture));
}

Panel captioned(Size size, std::string_view body, const Caption& caption, std::string_view verdict) {
    Column column(size.width);
    column.write(caption.title, 2, R"(font-weight="bold")");
    column.place(body, size.height);
    column.write(verdict, 3, "");
    for (const std::string& remark : caption.remarks) column.write(remark, 4, R"(fill="#5d6879")");
    return {size.width, column.height, std::move(column.markup)};
}

}  // namespace graze::draw
