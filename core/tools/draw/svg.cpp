#include "core/tools/draw/svg.hpp"

#include <algorithm>
#include <sstream>

#include "core/tools/draw/text.hpp"

namespace graze::draw {
namespace {

Attribute multiplied() { return {"style", "mix-blend-mode:multiply"}; }

void add_stroke(Node parent, const Stroke& stroke, Pen pen) {
    Node path = add(parent, "path", {{"d", stroke.path.data()}});
    if (!stroke.filled) path.append_attribute("fill") = "none";
    if (stroke.border == Border::none) path.append_attribute("stroke") = "none";
    if (stroke.border == Border::dashed)
        path.append_attribute("stroke-dasharray") = fmt::format("{0:.3g} {0:.3g}", 3 * pen.width).c_str();
}

/// Of the lines round the bands, only the union's boundary is to show. So they are drawn twice as broad, and
/// then all that is inside is painted white and tinted. Multiplied with what lies below, white is clear.
void add_buffered(Node parent, const std::vector<Stroke>& strokes, Pen pen) {
    const Node group = add(parent, "g", {multiplied()});
    const Node lines = add(group, "g", {{"stroke-width", 2 * pen.width}, {"stroke-linecap", "butt"}});
    const Node insides = add(group, "g", {{"stroke", "none"}});
    const Node cores = add(group, "g", {{"stroke-width", 0.5}, {"stroke-opacity", 0.6}});
    for (const Stroke& stroke : strokes) {
        if (stroke.role == PartRole::plain) continue;
        const bool is_band = stroke.role == PartRole::band;
        add_stroke(is_band ? lines : cores, {stroke.path, false, is_band ? stroke.border : Border::solid},
                   pen);
        if (!stroke.filled) continue;
        const Attribute path{"d", stroke.path.data()};
        const Attribute rule{"fill-rule", is_band ? "nonzero" : "evenodd"};
        add(insides, "path", {path, rule, {"fill", "#fff"}, {"fill-opacity", 1}});
        add(insides, "path", {path, rule});
    }
}

void add_dot(Node parent, const Dot& dot, Pen pen) {
    add(parent, "circle",
        {{"cx", fmt::format("{:.2f}", dot.at.x)},
         {"cy", fmt::format("{:.2f}", dot.at.y)},
         {"r", fmt::format("{:.3g}", pen.width * pen.width * 1.2)},
         {"fill-opacity", dot.open ? 0 : 1}});
}

/// The longest of 1, 2 or 5 times a power of ten that is at most 80 pixels.
void add_scale_bar(Node parent, const Picture& picture) {
    const long double most = 80 * picture.units_per_pixel;
    const long double power = std::pow(10.0L, std::floor(std::log10(most)));
    long double length = power;
    for (const int factor : {2, 5}) length = factor * power <= most ? factor * power : length;
    const long double pixels = length / picture.units_per_pixel;
    const double y = picture.size.height - 8;
    add(parent, "path",
        {{"d", fmt::format("M8 {}v4h{:.1f}v-4", y - 4, pixels)}, {"fill", "none"}, {"stroke", ink}});
    add_label(parent, {static_cast<double>(13 + pixels), y + 1}, fmt::format("{:.6g}", length), ink);
}

}  // namespace

Node add(Node parent, const char* name, std::initializer_list<Attribute> attributes) {
    Node child = parent.append_child(name);
    for (const Attribute& attribute : attributes)
        child.append_attribute(attribute.name) = attribute.value.c_str();
    return child;
}

void add_figure(Node parent, const DrawnShape& figure, Pen pen) {
    const Node group =
        add(parent, "g", {{"fill", pen.color}, {"stroke", pen.color}, {"stroke-width", pen.width}});
    const auto is_plain = [](const Stroke& stroke) { return stroke.role == PartRole::plain; };
    if (!std::ranges::all_of(figure.strokes, is_plain)) add_buffered(group, figure.strokes, pen);
    for (const Stroke& stroke : figure.strokes) {
        if (is_plain(stroke)) add_stroke(group, stroke, pen);
    }
    for (const Dot& dot : figure.dots) add_dot(group, dot, pen);
}

void add_outline(Node parent, const DrawnShape& figure, Pen pen, double opacity) {
    if (figure.anchor)
        add_figure(add(parent, "g", {{"opacity", opacity}, {"fill-opacity", 0}, multiplied()}), figure, pen);
}

void add_line(Node parent, Pixel from, Pixel to, Pen pen) {
    Path line;
    line.move_to(from);
    line.line_to(to);
    add(parent, "path", {{"d", line.data()}, {"stroke", pen.color}, {"stroke-width", pen.width}});
}

void add_label(Node parent, Pixel at, const std::string& text, std::string_view color) {
    const Node label = add(parent, "text",
                           {{"x", tenths(at.x)},
                            {"y", tenths(at.y)},
                            {"fill", color},
                            {"fill-opacity", 1},
                            {"stroke", "#fff"},
                            {"stroke-width", 3},
                            {"paint-order", "stroke"}});
    label.text() = text.c_str();
}

Node add_frame(Node parent, const Picture& picture, Pixel corner) {
    const Attribute width{"width", picture.size.width};
    const Attribute height{"height", picture.size.height};
    const Node frame = add(parent, "svg", {{"x", corner.x}, {"y", corner.y}, width, height});
    const Node content = add(frame, "g", {{"fill-opacity", ".2"}});
    add_scale_bar(frame, picture);
    add(frame, "rect", {width, height, {"fill", "none"}, {"stroke", "#c4cbd6"}, {"stroke-width", 2}});
    return content;
}

Node add_flipped(Node content, const Picture& picture) {
    return add(content, "g", {{"transform", fmt::format("matrix(1 0 0 -1 0 {})", picture.size.height)}});
}

Panel captioned(Size size, const Caption& caption, std::string_view verdict,
                const std::function<void(Node)>& add_body) {
    pugi::xml_document panel;
    double height = 0;
    const auto write = [&](std::string_view text, std::size_t max_lines, const Attribute& style) {
        for (const std::string& line : wrapped(text, static_cast<std::size_t>(size.width / 7), max_lines)) {
            height += 17;
            add(panel, "text", {{"x", 1}, {"y", height - 4}, style}).text() = line.c_str();
        }
    };
    write(caption.title, 2, {"font-weight", "bold"});
    add_body(add(panel, "g", {{"transform", fmt::format("translate(0 {})", height + 3)}}));
    height += size.height + 6;
    write(verdict, 3, {"fill", ink});
    for (const std::string& remark : caption.remarks) write(remark, 4, {"fill", "#5d6879"});
    return {size.width, height, markup_of(panel)};
}

std::string markup_of(const pugi::xml_document& document) {
    std::ostringstream text;
    document.print(text, "", pugi::format_raw);
    return std::move(text).str();
}

}  // namespace graze::draw
