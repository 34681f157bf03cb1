// A terrain is shown as its image is, with row 0 at the top.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/src/base/overloaded.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/pixels.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {
namespace {

using Report = TerrainTrace::Report;

constexpr std::size_t most_panels = 12;
constexpr std::size_t most_steps_in_words = 6;

/// A step that is on show.
struct Shown {
    std::size_t number = 0;
    const Step* step = nullptr;
    std::optional<Report> report;
    std::optional<bool> hit;
    std::size_t figure = 0;
    std::optional<MotionTrail> journey;
};

Polygon outline_of(const StampStep& step) {
    const auto [x, y] = step.at;
    const Point far{x + step.stamp.width(), y + step.stamp.height()};
    return {{{{x, y}, {far.x, y}, far, {x, far.y}}}};
}

SweepAnswer sweep_of(const std::optional<Report>& report) {
    if (!report || !report->contact) return {};
    return {true, report->contact->time, report->contact->point, report->contact->normal};
}

void add_figures(Shown& shown, std::vector<Placed>& shapes) {
    shown.figure = shapes.size();
    const auto* query = std::get_if<QueryStep>(shown.step);
    if (query != nullptr && query->motion) {
        shown.journey.emplace(query->shape, *query->motion, sweep_of(shown.report), shapes);
    } else if (const Placed* shape = shape_of_step(*shown.step)) {
        shapes.push_back(*shape);
    } else {
        shapes.push_back({outline_of(std::get<StampStep>(*shown.step))});
    }
}

/// All of a small terrain. Of a large one, the part around the shapes.
Box box_to_show(const Mask& mask, const std::vector<Placed>& shapes) {
    constexpr long double least_side = 48;
    const bool is_small = std::max(mask.width(), mask.height()) <= least_side;
    if (is_small || shapes.empty()) return {{}, {1.0 * mask.width(), 1.0 * mask.height()}};
    const Picture all = overview(shapes, usual_size);
    const auto around = [&](long double middle, double pixels, int side) {
        const long double half =
            std::min(std::max(all.units_per_pixel * pixels, least_side * pixels / usual_size.width),
                     1.0L * side) /
            2;
        middle = std::clamp(middle, half, side - half);
        return std::pair<double, double>(middle - half, middle + half);
    };
    const auto [left, right] = around(all.center.x, usual_size.width, mask.width());
    const auto [top, bottom] = around(all.center.y, usual_size.height, mask.height());
    return {{left, top}, {right, bottom}};
}

void add_step(Node parent, const Shown& shown, const Picture& picture) {
    const bool is_query = std::holds_alternative<QueryStep>(*shown.step);
    const std::string_view color = !is_query ? ink : shown.hit == true ? orange : blue;
    add_figure(is_query ? parent : add(parent, "g", {{"fill-opacity", 0}}), picture.figures[shown.figure],
               {color, is_query ? 1.5 : 1});
    if (shown.journey) shown.journey->add_to(parent, picture, color);
    if (!shown.report) return;
    if (const auto& pixel = shown.report->pixel) {
        const std::string square = path_around({pixel->x, pixel->y, 1, 1}, picture);
        add(parent, "path", {{"d", square}, {"fill", orange}, {"fill-opacity", ".7"}, {"stroke", orange}});
    }
    if (shown.report->change.pixels == 0) return;
    add(parent, "path",
        {{"d", path_around(shown.report->change.rect, picture)},
         {"fill", "#7b3fb5"},
         {"fill-opacity", ".1"},
         {"stroke", "#7b3fb5"},
         {"stroke-dasharray", "2 3"}});
}

std::string in_words(const Shown& shown) {
    const auto mode = [](const auto& edit) { return edit.mode == Paint::fill ? "fills" : "carves"; };
    std::string text =
        fmt::format("{}: ", shown.number) +
        std::visit(Overloaded{[&](const PaintStep& step) -> std::string { return mode(step); },
                              [&](const StampStep& step) { return std::string("a stamp ") + mode(step); },
                              [&](const QueryStep& /*query*/) -> std::string {
                                  return !shown.hit ? "asks" : *shown.hit ? "hits" : "misses";
                              }},
                   *shown.step);
    if (!shown.report) return text;
    const auto& [change, pixel, contact] = *shown.report;
    if (pixel) text += fmt::format(" pixel ({}, {})", pixel->x, pixel->y);
    if (contact) text += fmt::format(" at time {:.6g}", contact->time);
    if (change.pixels == 0) return text;
    return text + fmt::format(" in {} × {} at ({}, {}), {} solid", change.rect.width, change.rect.height,
                              change.rect.x, change.rect.y, change.solid);
}

std::string in_words(const std::vector<Shown>& steps) {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < std::min(steps.size(), most_steps_in_words); ++i)
        parts.push_back(in_words(steps[i]));
    if (steps.size() > parts.size()) parts.push_back(fmt::format("and {} more", steps.size() - parts.size()));
    return fmt::format("{}", fmt::join(parts, "; "));
}

Panel panel_of(const Mask& mask, std::vector<Shown> steps, Caption caption, std::string_view when) {
    std::vector<Placed> shapes;
    for (Shown& shown : steps) add_figures(shown, shapes);
    const Picture picture = view_of(box_to_show(mask, shapes), shapes, usual_size);
    caption.remarks.insert(caption.remarks.begin(), in_words(steps));
    const std::string verdict =
        fmt::format("{} × {} pixels, {} solid {}", mask.width(), mask.height(), mask.solid_count(), when);
    return captioned(usual_size, caption, verdict, [&](Node body) {
        const Node content = add_frame(body, picture);
        const Node flipped = add_flipped(content, picture);
        add_mask(flipped, mask, picture);
        for (const Shown& shown : steps) {
            add_step(flipped, shown, picture);
            const auto& anchor = picture.figures[shown.figure].anchor;
            if (anchor && steps.size() <= 2 * most_steps_in_words)
                add_label(content, {anchor->x + 4, usual_size.height - anchor->y - 4},
                          std::to_string(shown.number), ink);
        }
    });
}

}  // namespace

Panel terrain_panel(const TerrainCase& terrain, const TerrainAnswer* answer, const Caption& caption) {
    std::vector<Shown> steps;
    std::size_t queries = 0;
    for (const Step& step : terrain.steps) {
        Shown& shown = steps.emplace_back(Shown{steps.size(), &step});
        if (std::holds_alternative<QueryStep>(step) && answer != nullptr && queries < answer->hits.size())
            shown.hit = answer->hits[queries++];
    }
    if (answer != nullptr && answer->end)
        return panel_of(*answer->end, std::move(steps), caption, "at the end");
    return panel_of(terrain.terrain, std::move(steps), caption, "at the start");
}

std::vector<std::size_t> moments_to_show(const TerrainCase& terrain) {
    const auto is_query = [&](std::size_t i) { return std::holds_alternative<QueryStep>(terrain.steps[i]); };
    std::vector<std::size_t> moments;
    for (std::size_t i = 1; i < terrain.steps.size() && moments.size() + 1 < most_panels; ++i) {
        if (is_query(i - 1) && !is_query(i)) moments.push_back(i);
    }
    moments.push_back(terrain.steps.size());
    return moments;
}

std::vector<Panel> terrain_panels(const TerrainCase& terrain, const TerrainTrace& trace,
                                  const Caption& caption) {
    std::vector<Panel> panels;
    std::size_t next = 0;
    for (const auto& [done, mask] : trace.snapshots) {
        std::vector<Shown> steps;
        for (; next < done; ++next)
            steps.push_back(
                {next, &terrain.steps[next], trace.reports[next], trace.reports[next].pixel.has_value()});
        panels.push_back(
            panel_of(mask, std::move(steps), panels.empty() ? caption : Caption{caption.title},
                     done == terrain.steps.size() ? "at the end" : fmt::format("after step {}", done - 1)));
    }
    return panels;
}

}  // namespace graze::draw
