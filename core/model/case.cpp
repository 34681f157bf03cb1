#include "core/model/case.hpp"

#include "core/model/overloaded.hpp"

namespace graze {
namespace {

void open_areas(std::vector<Body>& bodies) {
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
    const auto& scene = std::get<SceneAnswer>(answer);
    if (scene.found.empty()) return {.pairs = scene.pairs};
    return {.pairs = scene.pairs, .found = scene.found};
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
    std::visit(Overloaded{[](PairCase& pair) {
                              open_areas(pair.a.geometry);
                              open_areas(pair.b.geometry);
                          },
                          [](SceneCase& scene) {
                              open_areas(scene.shapes);
                              for (Frame& frame : scene.frames) open_areas(frame.add);
                              open_areas(scene.queries);
                          }},
               problem);
}

PairCase closed(PairCase pair) {
    close_areas(pair.a.geometry);
    close_areas(pair.b.geometry);
    return pair;
}

}  // namespace graze
