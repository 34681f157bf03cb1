#include <algorithm>

#include <fmt/core.h>

#include "core/draw/draw.hpp"
#include "core/draw/svg.hpp"
#include "core/model/overloaded.hpp"

namespace graze::draw {
namespace {

template <class Kind>
const Kind* answer_as(const std::optional<Answer>& answer) {
    return answer ? std::get_if<Kind>(&*answer) : nullptr;
}

std::string document(Size size, std::string_view body) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
        R"(style="max-width:100%;height:auto" font-family="system-ui,sans-serif" font-size="12" fill="{2}" )"
        R"(fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">)"
        "\n"
        R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
        "\n{3}</svg>\n",
        size.width, size.height, ink, body);
}

}  // namespace

std::vector<Panel> panels(const Problem& problem, const std::optional<Answer>& answer,
                          const Caption& caption) {
    const bool* hit = answer_as<bool>(answer);
    return std::visit(
        Overloaded{
            [&](const PairCase& pair) {
                return std::vector{pair_panel(pair, hit ? std::optional(*hit) : std::nullopt, caption)};
            },
            [&](const SweepCase& sweep) {
                return std::vector{sweep_panel(sweep, answer_as<SweepAnswer>(answer), caption)};
            },
            [&](const SceneCase& scene) {
                return scene_panels(scene, answer_as<SceneAnswer>(answer), caption);
            },
            [&](const TerrainCase& terrain) {
                return std::vector{terrain_panel(terrain, answer_as<TerrainAnswer>(answer), caption)};
            },
            [&](const ScenarioCase& /*scenario*/) {
                return std::vector{text_panel(
                    {caption.title, {"A scenario has no still picture. `graze simulate --html` plays it."}})};
            }},
        problem);
}

Panel text_panel(const Caption& caption) { return captioned({usual_size.width, 0}, "", caption, ""); }

std::string sheet(std::span<const Panel> panels) {
    std::string body;
    Size used{gutter, gutter};
    Pixel corner{gutter, gutter};
    for (const Panel& panel : panels) {
        if (corner.x + panel.width > gutter + row_width) corner = {gutter, used.height};
        body += fmt::format("<g transform=\"translate({} {})\">{}</g>\n", corner.x, corner.y, panel.markup);
        corner.x += panel.width + gutter;
        used = {std::max(used.width, corner.x), std::max(used.height, corner.y + panel.height + gutter)};
    }
    return document(used, body);
}

}  // namespace graze::draw
