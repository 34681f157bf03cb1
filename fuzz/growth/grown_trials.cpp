#include "fuzz/growth/grown_trials.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/growth/growth.hpp"
#include "fuzz/input/numbers.hpp"

namespace graze::fuzz::growth {
namespace {

/// A small shape, and how copies of it or a whole outline are finished.
struct Style {
    enum class Use { polygon, chain, members, figure } use;
    Geometry figure;
    Turn turn;
    bool open = false;
    double buffer = 0;
    int nesting = 0;
};

Geometry any_figure(Choices& choices) {
    const double size = choices.pick({1.0, 1.0, 1.0, 2.0, 0.5, 0.25, 5.0, 100.0, 3000.0});
    return choices.weighted<Geometry>({{1, Point{}},
                                       {1, Segment{{}, {size, 0}}},
                                       {2, Segment{{}, {3 * size, 4 * size}}},
                                       {3, Circle{{}, size}},
                                       {1, Arc{{}, size, {1, 0}, {-1, 0}}},
                                       {2, Sector{{}, size, {1, 0}, {0, 1}}},
                                       {1, Polygon{{{{}, {size, 0}, {0, size}}}}},
                                       {3, Polygon{{{{}, {size, 0}, {size, size}, {0, size}}}}}});
}

Style any_style(Choices& choices) {
    using Use = Style::Use;
    return {.use = choices.weighted<Use>(
                {{6, Use::polygon}, {1, Use::chain}, {3, Use::members}, {2, Use::figure}}),
            .figure = any_figure(choices),
            .turn = any_grown_turn(choices),
            .open = choices.one_in(4),
            .buffer = choices.weighted<double>({{14, 0}, {1, 0.5}, {1, 1}}),
            .nesting = choices.weighted<int>({{12, 0}, {3, 1}, {1, 4}, {1, 40}})};
}

Placed nested(Placed shape, Turn turn, int depth) {
    for (; depth > 0; --depth) shape = posed(std::move(shape), {.turn = turn});
    return shape;
}

Placed finished(Geometry geometry, const Style& style) {
    if (style.buffer > 0) geometry = buffered(std::move(geometry), style.buffer);
    if (style.open) open_areas(geometry);
    return nested({std::move(geometry)}, style.turn, style.nesting);
}

Geometry moved_to(Geometry figure, Point place) {
    for (Point* point : Numbers(figure).points) *point = {point->x + place.x, point->y + place.y};
    return figure;
}

/// Figures have more edges than the points that they stand at.
Points a_third_of(Points points) {
    points.resize((points.size() + 2) / 3);
    return points;
}

Placed shape_on(const Points& points, const Style& style) {
    if (style.use == Style::Use::polygon) return finished(Polygon{{points}}, style);
    if (style.use == Style::Use::chain && points.size() > 2) return finished(Chain{points}, style);
    if (style.use != Style::Use::members) return finished(moved_to(style.figure, points.front()), style);
    Collection all;
    for (const Point place : a_third_of(points)) all.members.push_back({moved_to(style.figure, place)});
    return finished(std::move(all), style);
}

/// Of the points that define it.
Box extent_of(Placed shape) {
    const Numbers numbers(shape.geometry);
    Box box{*numbers.points.front(), *numbers.points.front()};
    for (const Point* point : numbers.points) {
        box = {{std::min(box.min.x, point->x), std::min(box.min.y, point->y)},
               {std::max(box.max.x, point->x), std::max(box.max.y, point->y)}};
    }
    return box;
}

/// `b` is often a variation of `a`, since shapes that run side by side have the most edges near each other.
PairCase grown_pair(std::size_t edges, Choices& choices) {
    const Points first = grown_points(edges / 2, choices);
    const Points other = grown_points(edges / 2, choices);
    const Points second = grow(choices.one_in(3) ? other : first, edges / 2, choices);
    const std::array styles{any_style(choices), any_style(choices)};
    PairCase pair{shape_on(first, styles[0]), shape_on(second, styles[choices.below(2)])};

    const Point offset = any_offset(choices);
    const double above = extent_of(pair.a).max.y - extent_of(pair.b).min.y;
    pair.b.pose.at = choices.pick<Point>({{}, offset, {0, above}, {offset.x, above + offset.y}});
    const Style common = any_style(choices);
    for (Placed* shape : {&pair.a, &pair.b}) *shape = nested(std::move(*shape), common.turn, common.nesting);
    if (choices.one_in(2)) std::swap(pair.a, pair.b);
    return pair;
}

Motion grown_motion(bool swings, Choices& choices) {
    const Point way = any_offset(choices);
    const double reach = choices.pick({1.0, -1.0, 10.0, -10.0, 1000.0, -1000.0});
    const double degrees = choices.pick({360.0, 90.0, -90.0, 10.0, 0.01});
    if (swings) return Swing::degrees(way, degrees);
    return Slide{{way.x * reach, way.y * reach}};
}

SceneCase grown_scene(std::size_t edges, Choices& choices) {
    Points places = grown_points(edges / 4, choices);
    const std::array styles{any_style(choices), any_style(choices)};
    const Points outline = grown_points(8, choices);
    const std::size_t kinds = choices.pick({1, 1, 2});
    SceneCase scene;
    for (const Point place : places) {
        Style style = styles[scene.shapes.size() % kinds];
        const Turn turn = style.nesting > 0 ? style.turn : Turn{};
        style.nesting = 0;
        Placed body = style.use == Style::Use::chain ? finished(Polygon{{outline}}, style)
                                                     : finished(style.figure, style);
        scene.shapes.push_back({{std::move(body.geometry), {place, turn}}});
    }
    const bool continuous = choices.one_in(2);
    scene.frames.resize(choices.pick({0, 1, 1, 2}), {.continuous = continuous});
    for (Frame& frame : scene.frames) {
        const std::size_t bodies = places.size();
        places = grow(std::move(places), bodies, choices);
        places = grow(std::move(places), bodies, choices);
        for (Index i = 0; i < bodies; ++i) {
            if (places[i] != scene.shapes[i].shape.pose.at)
                frame.move.push_back({i, {places[i], scene.shapes[i].shape.pose.turn}});
        }
    }
    return scene;
}

TerrainCase grown_terrain(std::size_t edges, Choices& choices) {
    const PairCase pair = grown_pair(std::min<std::size_t>(edges, 512), choices);
    const int side = choices.pick({16, 64, 256, 1024});
    const bool carves = choices.one_in(2);
    const bool slides = choices.one_in(2);
    const Motion motion = grown_motion(/*swings=*/false, choices);
    TerrainCase terrain{Mask(side, side)};
    if (carves) terrain.steps.emplace_back(PaintStep{{Circle{{}, 2.0 * side}}, Paint::fill});
    terrain.steps.emplace_back(PaintStep{pair.a, carves ? Paint::carve : Paint::fill});
    terrain.steps.emplace_back(QueryStep{pair.b, slides ? std::optional(motion) : std::nullopt});
    return terrain;
}

ScenarioCase grown_scenario(std::size_t events, Choices& choices) {
    const Points places = grown_points(std::min<std::size_t>(events / 2, 512), choices);
    const Points goals = grow(places, places.size(), choices);
    const Point drift = any_offset(choices);
    const Point widening = any_offset(choices);
    const double spacing = choices.pick({1.0, 3.0, 6.0});
    const double delay = choices.pick({0.0, 0.0, 1.0}) / places.size();
    const std::size_t resizes = choices.pick<std::size_t>({0, 0, 1, places.size()});
    ScenarioCase scenario{.duration = choices.pick({1.0, 1.0, 8.0}),
                          .body = static_cast<BodyKind>(choices.below(4))};

    // A run's length follows its speeds, so they are kept moderate.
    const auto moderate = [](double speed) { return std::clamp(speed, -4.0, 4.0); };
    const Box extent = extent_of({Chain{places}});
    const auto in_box = [&](Point place) {
        return Point{3 + spacing * (place.x - extent.min.x), 3 + spacing * (place.y - extent.min.y)};
    };
    scenario.box = {in_box(extent.max).x + 3, in_box(extent.max).y + 3};
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Point velocity{moderate(goals[i].x - places[i].x + drift.x),
                             moderate(goals[i].y - places[i].y + drift.y)};
        scenario.events.push_back({delay * i, Spawn{in_box(places[i]), velocity}});
    }
    for (std::size_t i = 1; i <= resizes; ++i) {
        const double time = static_cast<double>(i) / resizes;
        scenario.events.push_back({time, Resize{{std::abs(scenario.box.x + widening.x * time),
                                                 std::abs(scenario.box.y + widening.y * time)}}});
    }
    return scenario;
}

enum class ProblemKind { hit, distance, contact, slide, swing, scene, terrain, scenario };

Problem grown_problem(ProblemKind question, std::size_t edges, Choices& choices) {
    if (question == ProblemKind::scene) return grown_scene(edges, choices);
    if (question == ProblemKind::terrain) return grown_terrain(edges, choices);
    if (question == ProblemKind::scenario) return grown_scenario(edges, choices);
    PairCase pair =
        grown_pair(question == ProblemKind::contact ? std::min<std::size_t>(edges, 200) : edges, choices);
    const Motion motion = grown_motion(question == ProblemKind::swing, choices);
    if (question != ProblemKind::slide && question != ProblemKind::swing) return pair;
    return SweepCase{std::move(pair.a), std::move(pair.b), motion};
}

}  // namespace

Trial grown_trial(Choices& choices) {
    using enum ProblemKind;
    const auto question = choices.weighted<ProblemKind>({{5, hit},
                                                         {2, distance},
                                                         {1, contact},
                                                         {3, slide},
                                                         {3, swing},
                                                         {5, scene},
                                                         {2, terrain},
                                                         {2, scenario}});
    const auto edges = choices.weighted<std::size_t>({{12, 12}, {12, 48}, {24, 200}, {10, 600}, {1, 4096}});
    Trial trial{.problem = grown_problem(question, edges, choices),
                .distance = question == distance,
                .contact = question == contact,
                .cost = true};
    for (double* length : Numbers(trial.problem).lengths())
        *length = std::isnan(*length) ? 0 : std::clamp(*length, -max_magnitude, max_magnitude);
    return trial;
}

}  // namespace graze::fuzz::growth
