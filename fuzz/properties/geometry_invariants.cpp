#include "fuzz/properties/geometry_invariants.hpp"

#include "core/sim/body_geometry.hpp"
#include "core/sim/units.hpp"

namespace graze::fuzz {
namespace {

constexpr std::size_t nobody = SIZE_MAX;

/// These pair with any other shape, but not with each other.
constexpr Filter bystander{.layer = 2, .mask = 1};

bool is_within(Point at, Point box) { return at.x >= 0 && at.y >= 0 && at.x <= box.x && at.y <= box.y; }

/// Open, since a body may touch them. A body whose centre is in the box cannot leave it without hitting one.
void add_walls(Point box, std::vector<Body>& shapes) {
    const double far = box == Point{} ? 1 : std::min(2 * std::max(box.x, box.y), max_magnitude);
    const Polygon wall{{{{0, -far}, {far, -far}, {far, far}, {0, far}}}, /*open=*/true};
    for (const Pose& pose : {Pose{box, {1, 0}}, Pose{box, {1, 1}}, Pose{{}, {0, 1}}, Pose{{}, {1, -1}}})
        shapes.push_back({{wall, pose}, bystander});
}

}  // namespace

GeometryInvariants::GeometryInvariants(const ScenarioCase& scenario)
    : scenario_(scenario), gap_(sim::gap_of(scenario)) {}

/// In its last frame.
PairList GeometryInvariants::hits_in(const SceneCase& scene) {
    const oracle::OracleResults oracle_results = oracle::ask_oracles(scene);
    oracles_disagree_ |= oracle::contradict(oracle_results.cgal, oracle_results.boost);
    if (!oracle::whole_answer(oracle_results.cgal)) cgal_.reset();
    if (!oracle::whole_answer(oracle_results.boost)) boost_.reset();
    const PairList& by_cgal = std::get<oracle::SceneResult>(oracle_results.cgal).hits.pairs.back();
    return by_cgal.empty() ? std::get<oracle::SceneResult>(oracle_results.boost).hits.pairs.back() : by_cgal;
}

Placed GeometryInvariants::shape_of(const sim::BodySnapshot& body, double pad) const {
    return {sim::outline_of(scenario_.body, scenario_.radius, body.outline, pad), {body.state.at, body.turn}};
}

std::vector<Body> GeometryInvariants::shapes_of(const RunSnapshot& snapshot) const {
    std::vector<Body> shapes;
    shapes.reserve(snapshot.bodies.size());
    for (const sim::BodySnapshot& body : snapshot.bodies) shapes.push_back({shape_of(body)});
    return shapes;
}

bool GeometryInvariants::crosses_walls(const Placed& shape, Point box) {
    if (!is_within(shape.pose.at, box)) return true;
    SceneCase scene{.shapes = {{shape}}};
    add_walls(box, scene.shapes);
    return !hits_in(scene).empty();
}

bool GeometryInvariants::meets_another(const Placed& shape, const RunSnapshot& snapshot, std::size_t except) {
    SceneCase scene{.shapes = {{shape}}};
    for (std::size_t i = 0; i < snapshot.bodies.size(); ++i) {
        if (i != except) scene.shapes.push_back({shape_of(snapshot.bodies[i]), bystander});
    }
    return !hits_in(scene).empty();
}

bool GeometryInvariants::has_room(const sim::BodySnapshot& body, const RunSnapshot& snapshot,
                                  std::size_t except) {
    Placed shape = shape_of(body, 6 * gap_);
    if (crosses_walls(shape, snapshot.box)) return false;
    // Among other bodies, a cluster needs room only for its newest part.
    if (auto* cluster = std::get_if<Collection>(&shape.geometry))
        cluster->members.erase(cluster->members.begin(), cluster->members.end() - 1);
    return !meets_another(shape, snapshot, except);
}

bool GeometryInvariants::has_room(const ScenarioEvent& event, const RunSnapshot& snapshot) {
    if (const auto* spawn = std::get_if<Spawn>(&event.change))
        return has_room({{spawn->at}, spawn->turn}, snapshot, nobody);
    return std::ranges::none_of(snapshot.bodies, [&](const sim::BodySnapshot& body) {
        return crosses_walls(shape_of(body, 6 * gap_), std::get<Resize>(event.change).box);
    });
}

std::optional<Fault> GeometryInvariants::inspect(const RunSnapshot& snapshot) {
    const auto is_inside = [&](const sim::BodySnapshot& body) {
        return is_within(body.state.at, snapshot.box);
    };
    if (!std::ranges::all_of(snapshot.bodies, is_inside))
        return fault("escape", "A body is outside the box.");
    SceneCase scene{.shapes = shapes_of(snapshot)};
    add_walls(snapshot.box, scene.shapes);
    const PairList hits = hits_in(scene);
    if (oracles_disagree_) return fault("oracles-disagree", "CGAL and Boost contradict each other.");
    if (!hits.empty()) {
        return hits[0][1] < snapshot.bodies.size() ? fault("overlap", "Two bodies hit.")
                                                   : fault("escape", "A body reaches out of the box.");
    }
    for (const std::uint32_t event : snapshot.answer.waiting.events) {
        if (has_room(scenario_.events[event], snapshot))
            return fault("idle-wait", "An event waits that has room.");
    }
    for (const std::uint32_t body : snapshot.answer.waiting.outlines) {
        sim::BodySnapshot grown = snapshot.bodies[body];
        ++grown.outline;
        if (has_room(grown, snapshot, body)) return fault("idle-wait", "An outline waits that has room.");
    }
    return std::nullopt;
}

std::optional<Fault> GeometryInvariants::inspect(const RunSnapshot& before,
                                                 const std::optional<sim::Bounce>& bounce,
                                                 const RunSnapshot& after) {
    RunSnapshot arrival = before;
    Frame way{.continuous = true};
    for (Index i = 0; i < arrival.bodies.size(); ++i) {
        arrival.bodies[i].state.at = after.bodies[i].state.at;
        way.move.push_back({i, {after.bodies[i].state.at, after.bodies[i].turn}});
    }
    if (!hits_in({shapes_of(before), {way}}).empty()) return fault("tunnel", "Two bodies hit between steps.");
    if (!bounce) return std::nullopt;

    const Placed swollen = shape_of(arrival.bodies[bounce->body], 2 * gap_);
    const auto touches = [&](const sim::BodySnapshot& other) {
        return !hits_in({{{swollen}, {shape_of(other)}}}).empty();
    };
    const bool is_near =
        bounce->other ? touches(arrival.bodies[*bounce->other]) : crosses_walls(swollen, before.box);
    return is_near ? std::nullopt : std::optional(fault("far-bounce", "A body bounces off nothing."));
}

}  // namespace graze::fuzz
