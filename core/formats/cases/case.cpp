#include "core/formats/cases/case.hpp"

#include <algorithm>

#include "core/src/base/overloaded.hpp"

namespace graze {
namespace {

void open_bodies(auto& bodies) {
    for (Body& body : bodies) open_areas(body.shape.geometry);
}

void close_areas(Geometry& geometry) {
    std::visit(Overloaded{[](Collection& collection) {
                              for (Placed& member : collection.members) close_areas(member.geometry);
                          },
                          [](auto& shape) {
                              if constexpr (requires { shape.open; }) shape.open = {};
                          }},
               geometry);
}

}  // namespace

Expectation expecting(const Answer& answer) {
    if (const bool* hit = std::get_if<bool>(&answer)) return {.hit = *hit};
    if (const auto* sweep = std::get_if<SweepAnswer>(&answer))
        return {.hit = sweep->hit, .time = sweep->time};
    if (const auto* terrain = std::get_if<TerrainAnswer>(&answer))
        return {.terrain = {terrain->hits, terrain->solid}};
    if (std::holds_alternative<ScenarioAnswer>(answer)) return {};
    const auto& scene = std::get<SceneAnswer>(answer);
    if (scene.found.empty()) return {.pairs = scene.pairs};
    return {.pairs = scene.pairs, .found = scene.found, .casts = scene.casts};
}

bool has_motion(const Problem& problem) {
    const auto* scene = std::get_if<SceneCase>(&problem);
    if (scene == nullptr) return std::holds_alternative<SweepCase>(problem);
    return std::ranges::any_of(scene->frames, &Frame::continuous) ||
           std::ranges::any_of(scene->queries, [](const Query& query) { return query.motion.has_value(); });
}

void open_areas(Geometry& geometry) {
    std::visit(
        Overloaded{[](Polygon& polygon) { polygon.open = true; }, [](Circle& circle) { circle.open = true; },
                   [](Sector& sector) { sector.open = OpenPieces::all(); },
                   [](Collection& collection) {
                       for (Placed& member : collection.members) open_areas(member.geometry);
                   },
                   [](auto& /*without area*/) {}},
        geometry);
}

void open_areas(Problem& problem) {
    std::visit(Overloaded{[](auto& pair) {
                              open_areas(pair.a.geometry);
                              open_areas(pair.b.geometry);
                          },
                          [](SceneCase& scene) {
                              open_bodies(scene.shapes);
                              for (Frame& frame : scene.frames) open_bodies(frame.add);
                              open_bodies(scene.queries);
                          },
                          [](TerrainCase& terrain) {
                              for (Step& step : terrain.steps) {
                                  if (Placed* shape = shape_of_step(step)) open_areas(shape->geometry);
                              }
                          },
                          [](ScenarioCase& /*without shapes*/) {}},
               problem);
}

PairCase closed(PairCase pair) {
    close_areas(pair.a.geometry);
    close_areas(pair.b.geometry);
    return pair;
}

}  // namespace graze
