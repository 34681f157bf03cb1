#include <fmt/core.h>

#include "core/draw/draw.hpp"
#include "core/draw/projection.hpp"
#include "core/draw/svg.hpp"

namespace graze::draw {
namespace {

constexpr PairLayout page_layout{
    .alone = usual_size, .beside_inset = {260, usual_size.height}, .inset = {170, 170}};
constexpr Pixel inset_corner{usual_size.width - page_layout.inset.width, 0};

/// The first shape has the broader pen, so that it still shows where the second runs along it.
std::string shapes_markup(const Picture& picture) {
    return figure_markup(picture.figures[0], {blue, 2}) + figure_markup(picture.figures[1], {orange, 1.4});
}

std::string legend(const Picture& picture) {
    const auto name = [&](int i, const char* letter) {
        return fmt::format("{}{}", letter, picture.figures[i].anchor ? "" : " is empty");
    };
    return label_markup({8, 16}, name(0, "a"), blue) +
           label_markup({picture.figures[0].anchor ? 22.0 : 80.0, 16}, name(1, "b"), orange);
}

std::string contact_ring(Pixel at) {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="9" fill="none" stroke="{}"/>)", at.x, at.y, ink);
}

std::string inset_markup(const Inset& inset, const Picture& overview) {
    const auto below = [](int line, const std::string& text) {
        return label_markup({inset_corner.x, page_layout.inset.height + 17.0 * line}, text, grey);
    };
    const long double power = overview.units_per_pixel / inset.picture.units_per_pixel;
    const std::string distance = line_markup(inset.ends[0], inset.ends[1], {ink});
    return framed(inset.picture, inset_corner, shapes_markup(inset.picture) + distance) +
           below(1, "the ringed spot,") + below(2, fmt::format("magnified ≈ {:.2g} ×", power));
}

std::string verdict(std::optional<bool> hit, const std::optional<Nearness>& nearness) {
    std::string text = "no answer";
    if (hit) text = *hit ? "hit" : "miss";
    if (!nearness) return text;
    return text + "; " + describe(*nearness, hit);
}

}  // namespace

Panel pair_panel(const PairCase& pair, std::optional<bool> hit, const Caption& caption) {
    const auto [overview, nearness, inset] = pair_pictures(pair, page_layout);
    const std::string ring = inset ? contact_ring(inset->in_overview) : "";
    std::string body = framed(overview, {}, shapes_markup(overview) + ring + legend(overview));
    if (inset) body += inset_markup(*inset, overview);
    return captioned(usual_size, body, caption, verdict(hit, nearness));
}

}  // namespace graze::draw
