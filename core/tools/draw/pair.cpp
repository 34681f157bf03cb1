#include <fmt/format.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/svg.hpp"
#include "core/tools/draw/text.hpp"

namespace graze::draw {
namespace {

constexpr PairLayout page_layout{
    .alone = usual_size, .beside_inset = {260, usual_size.height}, .inset = {170, 170}};
constexpr Pixel inset_corner{usual_size.width - page_layout.inset.width, 0};

/// The first shape has the broader pen, so that it still shows where the second runs along it.
void add_shapes(Node parent, const Picture& picture) {
    add_figure(parent, picture.figures[figure_a], {blue, 2});
    add_figure(parent, picture.figures[figure_b], {orange, 1.4});
    add_outline(parent, picture.figures[figure_clearance], {grey, 1}, 1);
    add_outline(parent, picture.figures[figure_a_when_free], {blue, 1.2}, 0.45);
}

void add_legend(Node parent, const Picture& picture) {
    const bool has_a = picture.figures[figure_a].anchor.has_value();
    add_label(parent, {8, 16}, has_a ? "a" : "a is empty", blue);
    add_label(parent, {has_a ? 22.0 : 80.0, 16}, picture.figures[figure_b].anchor ? "b" : "b is empty",
              orange);
}

void add_ring(Node parent, Pixel at) {
    add(parent, "circle",
        {{"cx", tenths(at.x)}, {"cy", tenths(at.y)}, {"r", 9}, {"fill", "none"}, {"stroke", ink}});
}

void add_inset(Node parent, const Inset& inset, const Picture& overview) {
    const Node content = add_frame(parent, inset.picture, inset_corner);
    add_shapes(content, inset.picture);
    add_line(content, inset.ends[0], inset.ends[1], {ink});
    const long double power = overview.units_per_pixel / inset.picture.units_per_pixel;
    const double bottom = page_layout.inset.height;
    add_label(parent, {inset_corner.x, bottom + 17}, "the ringed spot,", grey);
    add_label(parent, {inset_corner.x, bottom + 34}, fmt::format("magnified ≈ {:.2g} ×", power), grey);
}

/// The normal starts from the point of `b`.
void add_points(Node parent, const Picture& picture, const std::array<Point, 2>& points,
                const std::optional<Direction>& normal) {
    add_line(parent, pixel_of(points[0], picture), pixel_of(points[1], picture), {ink, 0.7});
    add_contact(parent, picture, points[0], {});
    add_contact(parent, picture, points[1], normal);
}

std::string summary(const PairCase& pair, std::optional<bool> hit, const ContactAnswer& contact) {
    if (!hit) return "no answer";
    std::string text = *hit ? "hit" : "miss";
    if (pair.within) text += fmt::format(", as they are {}{}", *hit ? "" : "not ", in_brief(*pair.within));
    if (contact.distance) text += fmt::format(", distance {:.6g}", *contact.distance);
    if (contact.depth) text += fmt::format(", depth {:.6g}", *contact.depth);
    if (contact.normal) text += ", normal " + in_brief(*contact.normal);
    return text;
}

}  // namespace

Panel pair_panel(const PairCase& pair, std::optional<bool> hit, const Caption& caption,
                 const std::optional<ContactAnswer>& contact) {
    const ContactAnswer told = contact.value_or(ContactAnswer{});
    const PairPictures pictures = pair_pictures(pair, page_layout, told.free);
    std::string text = summary(pair, hit, told);
    if (pictures.nearness && pictures.nearness->kind != Nearness::Kind::buried &&
        (pictures.inset || !told.normal))
        text += "; " + describe(*pictures.nearness, hit);
    return captioned(usual_size, caption, text, [&](Node body) {
        const Node content = add_frame(body, pictures.overview);
        add_shapes(content, pictures.overview);
        if (told.points) add_points(content, pictures.overview, *told.points, told.normal);
        if (told.other_end) add_points(content, pictures.overview, told.other_end->points, {});
        if (pictures.inset) add_ring(content, pictures.inset->in_overview);
        add_legend(content, pictures.overview);
        if (pictures.inset) add_inset(body, *pictures.inset, pictures.overview);
    });
}

}  // namespace graze::draw
