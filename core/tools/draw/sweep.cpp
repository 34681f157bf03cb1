#include <fmt/core.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/svg.hpp"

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
    return captioned(usual_size, caption, verdict(answer), [&](Node body) {
        const Node content = add_frame(body, picture);
        add_figure(content, a, {blue, 2});
        add_figure(content, b, {orange, 1.4});
        journey.add_to(content, picture, blue);
        add_label(content, {8, 16}, a.anchor ? "a moves" : "a is empty", blue);
        add_label(content, {80, 16}, b.anchor ? "b stays" : "b is empty", orange);
    });
}

}  // namespace graze::draw
