#include <algorithm>

#include <fmt/format.h>

#include "core/src/base/overloaded.hpp"
#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {
namespace {

template <class Kind>
const Kind* answer_as(const std::optional<Answer>& answer) {
    return answer ? std::get_if<Kind>(&*answer) : nullptr;
}

Node add_page(Node document, Size size) {
    const Attribute width{"width", size.width};
    const Attribute height{"height", size.height};
    const Node page = add(document, "svg",
                          {{"xmlns", "http://www.w3.org/2000/svg"},
                           width,
                           height,
                           {"viewBox", fmt::format("0 0 {} {}", size.width, size.height)},
                           {"role", "img"},
                           {"style", "max-width:100%;height:auto"},
                           {"font-family", "system-ui,sans-serif"},
                           {"font-size", 12},
                           {"fill", ink},
                           {"fill-rule", "evenodd"},
                           {"stroke-linejoin", "round"},
                           {"stroke-linecap", "round"}});
    add(page, "rect", {width, height, {"fill", "#fff"}});
    return page;
}

}  // namespace

std::vector<Panel> panels(const Problem& problem, const std::optional<Answer>& answer, const Caption& caption,
                          const std::optional<ContactAnswer>& contact) {
    const bool* hit = answer_as<bool>(answer);
    return std::visit(
        Overloaded{
            [&](const PairCase& pair) {
                return std::vector{
                    pair_panel(pair, hit ? std::optional(*hit) : std::nullopt, caption, contact)};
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

Panel text_panel(const Caption& caption) {
    return captioned({usual_size.width, 0}, caption, "", [](Node /*body*/) {});
}

std::string sheet(std::span<const Panel> panels) {
    std::vector<Pixel> corners;
    Size used{gutter, gutter};
    Pixel corner{gutter, gutter};
    for (const Panel& panel : panels) {
        if (corner.x + panel.width > gutter + row_width) corner = {gutter, used.height};
        corners.push_back(corner);
        corner.x += panel.width + gutter;
        used = {std::max(used.width, corner.x), std::max(used.height, corner.y + panel.height + gutter)};
    }
    pugi::xml_document document;
    const Node page = add_page(document, used);
    for (std::size_t i = 0; i < panels.size(); ++i) {
        Node place =
            add(page, "g", {{"transform", fmt::format("translate({} {})", corners[i].x, corners[i].y)}});
        // The markup is pugixml's own, so only memory can fail.
        if (!place.append_buffer(panels[i].markup.data(), panels[i].markup.size(),
                                 pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8))
            throw std::bad_alloc();
    }
    return markup_of(document) + '\n';
}

}  // namespace graze::draw
