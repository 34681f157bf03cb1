#include <fmt/core.h>

#include "core/draw/draw.hpp"
#include "core/draw/path.hpp"
#include "core/draw/projection.hpp"
#include "core/draw/svg.hpp"

namespace graze::draw {
namespace {

std::string verdict(const SweepAnswer* answer) {
    if (answer == nullptr) return "no answer";
    if (!answer->hit) return "miss, all the way";
    if (!answer->time) return "hit";
    if (*answer->time == 0) return "hit from the start";
    std::string text = fmt::format("first hit at time {:.9g}", *answer->time);
    if (const auto& point = answer->point) text += fmt::format(", at ({:.6g}, {:.6g})", point->x, point->y);
    if (const auto& normal = answer->normal)
        text += fmt::format(", normal ({:.3g}, {:.3g})", normal->x + 0.0, normal->y + 0.0);
    return text;
}

}  // namespace

Panel sweep_panel(const SweepCase& sweep, const SweepAnswer* answer, const Caption& caption) {
    std::vector<Placed> shapes{sweep.b};
    const Journey journey(sweep.a, sweep.motion, answer != nullptr ? *answer : SweepAnswer{}, shapes);
    const Picture picture = overview(shapes, usual_size);
    const Figure& a = picture.figures[1];
    const Figure& b = picture.figures[0];
    const std::string legend = label_markup({8, 16}, a.anchor ? "a moves" : "a is empty", blue) +
                               label_markup({80, 16}, b.anchor ? "b stays" : "b is empty", orange);
    const std::string content = figure_markup(a, {blue, 2}) + figure_markup(b, {orange, 1.4}) +
                                journey.markup(picture, blue) + legend;
    return captioned(usual_size, framed(picture, {}, content), caption, verdict(answer));
}

}  // namespace graze::draw
