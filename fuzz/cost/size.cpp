#include "fuzz/cost/size.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/src/base/overloaded.hpp"
#include "core/tools/answer/answer.hpp"
#include "core/tools/answer/answer_terrain.hpp"
#include "fuzz/cost/near_edges.hpp"
#include "fuzz/cost/number_length.hpp"
#include "fuzz/input/kind.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::fuzz {
namespace {

std::uint64_t edges_in(const Placed& shape);

std::uint64_t edges_in(const Collection& collection) {
    std::uint64_t edges = 1;
    for (const Placed& member : collection.members) edges += edges_in(member);
    return edges;
}

std::uint64_t edges_in(const Polygon& polygon) {
    std::uint64_t edges = 0;
    for (const Ring& ring : polygon.rings) edges += ring.size();
    return edges;
}

std::uint64_t edges_in(const Placed& shape) {
    const Overloaded edges{
        [](const Collection& collection) { return edges_in(collection); },
        [](const Buffered& with_buffer) { return edges_in(with_buffer.core); },
        [](const Polygon& polygon) { return edges_in(polygon); },
        [](const Chain& chain) -> std::uint64_t { return std::max<std::size_t>(chain.points.size(), 1) - 1; },
        [](const Sector& /*sector*/) -> std::uint64_t { return 3; },
        [](const auto& /*simple*/) -> std::uint64_t { return 1; }};
    return std::max<std::uint64_t>(std::visit(edges, shape.geometry), 1);
}

std::size_t polygons_in(const Problem& problem) {
    std::size_t polygons = 0;
    oracle::for_each_shape(
        problem, [&](const Placed& shape) { polygons += kind_of(shape.geometry) == Kind::polygon ? 1 : 0; });
    return polygons;
}

std::string_view claim_of_tutorial(const Problem& problem) {
    if (std::holds_alternative<PairCase>(problem)) return polygons_in(problem) == 2 ? "C4" : "C3";
    return polygons_in(problem) == 0 ? "C6" : "C7";
}

/// An open shape that only touches starts in contact too, though it does not hit.
bool has_cast_from_contact(const TerrainCase& terrain) {
    return std::ranges::any_of(trace_terrain(terrain, {}).reports, [](const TerrainTrace::Report& report) {
        return report.contact && report.contact->time == 0;
    });
}

std::string_view claim_of_library(const Trial& trial, const Answer& given) {
    if (const auto* terrain = std::get_if<TerrainCase>(&trial.problem))
        return has_cast_from_contact(*terrain) ? "depth" : "terrain";
    if (std::holds_alternative<ScenarioCase>(trial.problem)) return "simulation";
    if (std::holds_alternative<SceneCase>(trial.problem))
        return has_motion(trial.problem) ? "continuous" : "frame";
    const auto* sweep = std::get_if<SweepCase>(&trial.problem);
    if (sweep == nullptr) return trial.contact ? "depth" : trial.distance ? "distance" : "pair";
    if (std::get<SweepAnswer>(given).time == 0) return "depth";
    return std::holds_alternative<Slide>(sweep->motion) ? "slide" : "swing";
}

std::uint64_t near_edges(const Placed& a, const Pose& moved, const Placed& b, double clearance = 0) {
    NearEdges edges;
    edges.add(a, moved);
    edges.add(b);
    return edges.count(clearance);
}

/// Rounded, which moves an edge by far less than what counts as near.
Pose pose_after(const Motion& motion, double time) {
    if (const auto* slide = std::get_if<Slide>(&motion)) return {{slide->by.x * time, slide->by.y * time}};
    const auto& swing = std::get<Swing>(motion);
    const double whole =
        2 * std::atan2(std::abs(swing.turn.q), swing.turn.p) * (swing.is_clockwise() ? -1 : 1);
    return compose({swing.about, Turn::radians(whole * time)}, {{-swing.about.x, -swing.about.y}});
}

/// At the start and after each frame, with the pairs reported.
std::uint64_t near_edges(const SceneCase& scene, const SceneAnswer& given) {
    std::map<Index, Placed> shapes;
    Index added = 0;
    std::uint64_t near = 0;
    const auto play = [&](const Frame& frame) {
        for (const Index index : frame.remove) shapes.erase(index);
        for (const Body& body : frame.add) shapes[added++] = body.shape;
        for (const Move& move : frame.move) shapes[move.index].pose = move.pose;
        NearEdges edges;
        for (const auto& [index, shape] : shapes) edges.add(shape);
        near += edges.count(scene.within.value_or(Clearance{}).distance);
    };
    play({.add = scene.shapes});
    std::ranges::for_each(scene.frames, play);
    for (const PairList& pairs : given.pairs) near += pairs.size();
    return near;
}

std::uint64_t items_in(const Trial& trial, const Answer& given, std::uint64_t edges) {
    if (const auto* pair = std::get_if<PairCase>(&trial.problem)) {
        const bool measures = trial.distance || trial.contact;
        return near_edges(
            pair->a, {}, pair->b,
            measures ? measure(*pair).value_or(0) : pair->within.value_or(Clearance{}).distance);
    }
    if (const auto* sweep = std::get_if<SweepCase>(&trial.problem)) {
        const Pose end = pose_after(sweep->motion, std::get<SweepAnswer>(given).time.value_or(1));
        return near_edges(sweep->a, {}, sweep->b) + near_edges(sweep->a, end, sweep->b);
    }
    if (const auto* scene = std::get_if<SceneCase>(&trial.problem))
        return near_edges(*scene, std::get<SceneAnswer>(given));
    const Mask& mask = std::get<TerrainCase>(trial.problem).terrain;
    return edges * std::max(mask.width(), mask.height());
}

/// The pairs of different places at which new bodies may be in each other's way.
std::uint64_t overlapping_spawn_points(const ScenarioCase& scenario) {
    std::set<std::pair<double, double>> places;
    NearEdges discs;
    for (const ScenarioEvent& event : scenario.events) {
        const auto* add = std::get_if<Spawn>(&event.change);
        if (add != nullptr && places.emplace(add->at.x, add->at.y).second)
            discs.add({Circle{add->at, scenario.radius}});
    }
    return discs.count();
}

}  // namespace

InputSize input_size(const Trial& trial, const Answer& given) {
    if (const auto* end = std::get_if<ScenarioAnswer>(&given)) {
        const auto& scenario = std::get<ScenarioCase>(trial.problem);
        return {scenario.events.size(),
                end->collisions + end->wall_hits + overlapping_spawn_points(scenario)};
    }
    std::uint64_t edges = 0;
    oracle::for_each_shape(trial.problem, [&](const Placed& shape) { edges += edges_in(shape); });
    if (const auto* found = std::get_if<SceneAnswer>(&given)) edges *= found->pairs.size();
    return {edges, items_in(trial, given, edges), bits_in(trial.problem)};
}

std::size_t claim_about(const Trial& trial, std::string_view subject, const Answer& given) {
    const std::string_view name =
        subject == "naive" ? claim_of_tutorial(trial.problem) : claim_of_library(trial, given);
    return std::ranges::find(claims(), name, &Claim::name) - claims().begin();
}

}  // namespace graze::fuzz
