#include <fmt/format.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/svg.hpp"
#include "core/tools/draw/text.hpp"

namespace graze::draw {
namespace {

std::string verdict(const SweepAnswer* answer) {
    if (answer == nullptr) return "no answer";
    if (!answer->hit) return "miss, all the way";
    if (!answer->time) return "hit";
    std::string text =
        *answer->time == 0 ? "hit from the start" : fmt::format("first hit at time {:.9g}", *answer->time);
    if (answer->point) text += ", at " + in_brief(*answer->point);
    if (answer->normal) text += ", normal " + in_brief(*answer->normal);
    if (answer->free) text += ", free at " + in_brief(*answer->free);
    return text;
}

}  // namespace

Panel sweep_panel(const SweepCase& sweep, const SweepAnswer* answer, const Caption& caption) {
    std::vector<Placed> shapes{sweep.b};
    const MotionTrail journey(sweep.a, sweep.motion, answer != nullptr ? *answer : SweepAnswer{}, shapes);
    const Picture picture = overview(shapes, usual_size);
    const DrawnShape& a = picture.figures[1];
    const DrawnShape& b = picture.figures[0];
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
