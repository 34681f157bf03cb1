#include <fmt/core.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {
namespace {

constexpr PairLayout page_layout{
    .alone = usual_size, .beside_inset = {260, usual_size.height}, .inset = {170, 170}};
constexpr Pixel inset_corner{usual_size.width - page_layout.inset.width, 0};

/// The first shape has the broader pen, so that it still shows where the second runs along it.
void add_shapes(Node parent, const Picture& picture) {
    add_figure(parent, picture.figures[0], {blue, 2});
    add_figure(parent, picture.figures[1], {orange, 1.4});
}

void add_legend(Node parent, const Picture& picture) {
    const bool has_a = picture.figures[0].anchor.has_value();
    add_label(parent, {8, 16}, has_a ? "a" : "a is empty", blue);
    add_label(parent, {has_a ? 22.0 : 80.0, 16}, picture.figures[1].anchor ? "b" : "b is empty", orange);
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

std::string verdict(std::optional<bool> hit, const std::optional<Nearness>& nearness) {
    std::string text = "no answer";
    if (hit) text = *hit ? "hit" : "miss";
    if (!nearness) return text;
    return text + "; " + describe(*nearness, hit);
}

}  // namespace

Panel pair_panel(const PairCase& pair, std::optional<bool> hit, const Caption& caption) {
    const PairPictures pictures = pair_pictures(pair, page_layout);
    return captioned(usual_size, caption, verdict(hit, pictures.nearness), [&](Node body) {
        const Node content = add_frame(body, pictures.overview);
        add_shapes(content, pictures.overview);
        if (pictures.inset) add_ring(content, pictures.inset->in_overview);
        add_legend(content, pictures.overview);
        if (pictures.inset) add_inset(body, *pictures.inset, pictures.overview);
    });
}

}  // namespace graze::draw
