#include "fuzz/shrink/complexity.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/src/base/overloaded.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

template <class... Flags>
std::size_t count(Flags... flags) {
    return (static_cast<std::size_t>(flags) + ...);
}

/// Beyond its points.
std::size_t weight(const Geometry& geometry) {
    return std::visit(
        Overloaded{
            [](const Polygon& polygon) { return 1 + polygon.rings.size() + count(polygon.open); },
            [](const Circle& circle) { return 2 + count(circle.open); },
            [](const Buffered& shape) { return 3 + count(shape.open); },
            [](const Arc& /*arc*/) { return std::size_t{4}; },
            [](const Sector& sector) { return 5 + count(sector.open.from, sector.open.to, sector.open.arc); },
            [](const auto& /*other*/) { return std::size_t{0}; }},
        geometry);
}

std::size_t weight(const Settings& settings) {
    return count(settings.strategy != Strategy::automatic, settings.threads > 1, settings.threads > 2,
                 !settings.vector_target.empty(), !settings.tuning.fast_stage, settings.tuning.low_thresholds,
                 settings.tuning.volumes.outer != Volume::automatic,
                 settings.tuning.volumes.inner != Volume::automatic);
}

std::size_t weight(const SceneCase& scene) {
    std::size_t sum = scene.frames.size();
    for (const Frame& frame : scene.frames) sum += frame.remove.size() + count(frame.continuous);
    return sum;
}

void add_cost(const ScenarioCase& scenario, Complexity& cost) {
    cost.structure += count(scenario.body != BodyKind::face, scenario.mass != MassRule::equal);
    cost.numbers += complexity_of(scenario.duration);
    for (const ScenarioEvent& event : scenario.events) cost.numbers += complexity_of(event.time);
}

std::size_t significant_digits(double magnitude) {
    char text[32];
    char* end = std::to_chars(std::begin(text), std::end(text), magnitude, std::chars_format::scientific).ptr;
    return std::max<std::size_t>(1, std::find(text, end, 'e') - text - 1);
}

}  // namespace

Complexity complexity_of(const Trial& trial, const Parts& parts) {
    Complexity cost{weight(trial.settings) + parts.points.size()};
    if (const auto* scene = std::get_if<SceneCase>(&trial.problem)) cost.structure += weight(*scene);
    if (const auto* terrain = std::get_if<TerrainCase>(&trial.problem))
        cost.structure += terrain->steps.size();
    if (const auto* scenario = std::get_if<ScenarioCase>(&trial.problem)) add_cost(*scenario, cost);
    if (parts.clearance != nullptr && *parts.clearance)
        cost.structure += 1 + count((*parts.clearance)->strict);
    for (const Mask* mask : parts.masks)
        cost.structure += mask->solid_count() + mask->width() + mask->height();
    for (const Placed* shape : parts.shapes) cost.structure += weight(shape->geometry);
    for (const Pose* pose : parts.poses) cost.structure += count(pose->at != Point{}, pose->turn != Turn{});
    for (const Body* body : parts.bodies) cost.structure += count(body->filter != Filter{});
    for (const double* number : parts.numbers) cost.numbers += complexity_of(*number);
    return cost;
}

std::size_t complexity_of(double number) {
    const double magnitude = std::abs(number);
    const std::size_t sign = count(std::signbit(number));
    if (magnitude <= 100 && magnitude == std::floor(magnitude))
        return 2 * static_cast<std::size_t>(magnitude) + sign;
    return 200 + 30 * significant_digits(magnitude) + std::abs(std::ilogb(magnitude)) + sign;
}

std::size_t size_of(const Problem& problem) {
    Problem copy = problem;
    return Parts(copy).points.size();
}

}  // namespace graze::fuzz
