#include "fuzz/generate/magnitudes.hpp"

#include <algorithm>

#include "fuzz/generate/anchors.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/generate/transforms.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::fuzz::generate {
namespace {

int extreme_exponent(Choices& choices) {
    if (!choices.one_in(4)) return tiny_exponent(choices);
    return choices.one_in(2) ? choices.between(35, 135) : choices.between(245, 331);
}

double any_number_at(int exponent, Choices& choices) {
    const double digits = choices.one_in(2) ? 1 : 1 + choices.fraction();
    return std::ldexp(digits * choices.sign(), exponent);
}

/// Scales the numbers alike, so that the largest has this exponent.
void bring_to(int exponent, const std::vector<double*>& numbers) {
    double largest = 0;
    for (const double* number : numbers) largest = std::max(largest, std::abs(*number));
    if (largest == 0) return;
    for (double* number : numbers) *number = std::ldexp(*number, exponent - std::ilogb(largest));
}

// A tiny length survives only beside zero. So these put the shape's own origin where the length is.

/// The shape becomes a speck, or vast, about one of its anchors.
void resize_one_shape(const std::vector<Placed*>& shapes, Choices& choices) {
    Placed& shape = *choices.pick(shapes);
    const Point anchor = any_anchor(shape, choices).at;
    shift(shape, -anchor);
    bring_to(extreme_exponent(choices), Numbers(shape).lengths());
    shape = posed(std::move(shape), {anchor});
}

Ring* any_ring_of(Geometry& geometry, Choices& choices) {
    if (auto* chain = std::get_if<Chain>(&geometry)) return &chain->points;
    auto* polygon = std::get_if<Polygon>(&geometry);
    if (polygon == nullptr || polygon->rings.empty()) return nullptr;
    return &polygon->rings[choices.below(polygon->rings.size())];
}

void add_tiny_edge(const std::vector<Placed*>& shapes, Choices& choices) {
    Placed& shape = *choices.pick(shapes);
    Ring* ring = any_ring_of(shape.geometry, choices);
    if (ring == nullptr || ring->empty()) return;
    const auto place = ring->begin() + static_cast<std::ptrdiff_t>(choices.below(ring->size()));
    const Point corner = *place;
    for (Point* point : Numbers(shape.geometry).points) *point = *point - corner;
    shape.pose.at = carried(corner, shape.pose);
    const Point heading = pythagorean_vector(choices);
    ring->insert(place, heading * any_number_at(tiny_exponent(choices), choices));
}

/// One shape becomes an arc or sector of hardly any sweep, whose radius runs along another's boundary.
void lay_hairline(const std::vector<Placed*>& shapes, Choices& choices) {
    const std::size_t kept = choices.below(shapes.size());
    const auto [at, heading] = any_anchor(*shapes[kept], choices);
    const Point spoke = heading * choices.pick({-4.0, -1.0, 0.25, 1.0, 3.0});
    const Point hair = left_of(spoke) * std::ldexp(1, -choices.between(8, 40));
    const Arc arc{at - spoke, length(spoke), direction_of(spoke - hair), direction_of(spoke + hair)};
    *shapes[(kept + 1) % shapes.size()] =
        choices.one_in(4) ? Placed{Sector{arc.center, arc.radius, arc.from, arc.to}} : Placed{arc};
}

void replace_one(const std::vector<double*>& numbers, Choices& choices) {
    if (numbers.empty()) return;
    double& number = *choices.pick(numbers);
    number = any_number_at(extreme_exponent(choices), choices);
}

void replace_length(const Numbers& numbers, Choices& choices) { replace_one(numbers.lengths(), choices); }

/// An exact touch becomes a gap or an overlap far below an ulp of the rest.
void replace_zero(const Numbers& numbers, Choices& choices) {
    std::vector<double*> zeros = choices.one_in(3) ? numbers.components() : numbers.lengths();
    std::erase_if(zeros, [](const double* number) { return *number != 0; });
    if (zeros.empty()) return;
    double& zero = *choices.pick(zeros);
    zero = any_number_at(tiny_exponent(choices), choices);
}

/// A radius is the one length that is often a divisor as it stands, so half of them become subnormal.
void replace_radius(const Numbers& numbers, Choices& choices) {
    if (numbers.radii.empty()) return replace_zero(numbers, choices);
    double& radius = *choices.pick(numbers.radii);
    const int exponent = choices.one_in(2) ? choices.between(-1074, -1023) : extreme_exponent(choices);
    radius = any_number_at(exponent, choices);
}

void replace_component(const Numbers& numbers, Choices& choices) {
    replace_one(numbers.components(), choices);
}

/// The last point is the slide or the pivot, if there is one.
void rescale_point(const Numbers& numbers, Choices& choices) {
    Point& point = choices.one_in(3) ? *choices.pick(numbers.points) : *numbers.points.back();
    bring_to(extreme_exponent(choices), {&point.x, &point.y});
}

void rescale_direction_or_turn(const Numbers& numbers, Choices& choices) {
    const std::vector<double*> components = numbers.components();
    const std::size_t first = 2 * choices.below(components.size() / 2);
    bring_to(extreme_exponent(choices), {components[first], components[first + 1]});
}

std::vector<Placed*> shapes_in(Problem& problem) {
    std::vector<Placed*> shapes;
    oracle::for_each_shape(problem, [&](Placed& shape) { shapes.push_back(&shape); });
    return shapes;
}

std::size_t most_points_to_mix(const Problem& problem) {
    if (std::holds_alternative<SweepCase>(problem)) return 12;
    return has_motion(problem) || std::holds_alternative<TerrainCase>(problem) ? 20 : 32;
}

/// Anchors are found in plain doubles, so its numbers must still be ordinary.
bool is_fit_to_mix(Problem& problem) {
    // The oracles visit every pixel that a vast shape covers.
    const auto* terrain = std::get_if<TerrainCase>(&problem);
    if (terrain != nullptr && terrain->terrain.width() * terrain->terrain.height() > 400) return false;
    const Numbers numbers(problem);
    const auto is_ordinary = [](const double* number) {
        return *number == 0 || std::abs(std::ilogb(*number)) < 70;
    };
    return !shapes_in(problem).empty() && numbers.points.size() <= most_points_to_mix(problem) &&
           std::ranges::all_of(numbers.lengths(), is_ordinary) &&
           std::ranges::all_of(numbers.components(), is_ordinary);
}

void make_motions_writable(Problem& problem) {
    if (auto* sweep = std::get_if<SweepCase>(&problem)) make_writable(sweep->motion);
    auto* scene = std::get_if<SceneCase>(&problem);
    if (scene == nullptr) return;
    for (Query& query : scene->queries) {
        if (query.motion) make_writable(*query.motion);
    }
}

/// A moving open shape is tested whole at each event, which would take seconds for all but the simplest.
void close_if_slow(Problem& problem) {
    if (!has_motion(problem) || Numbers(problem).points.size() <= 7) return;
    oracle::for_each_shape(problem, [](Placed& shape) { shape = closed(std::move(shape)); });
}

void mix_magnitudes(Problem& problem, Choices& choices) {
    close_if_slow(problem);
    const bool reshapes = choices.one_in(3);
    if (reshapes)
        choices.pick({resize_one_shape, resize_one_shape, add_tiny_edge, lay_hairline})(shapes_in(problem),
                                                                                        choices);

    const Numbers numbers(problem);
    // A terrain's pixels keep their size.
    if (!std::holds_alternative<TerrainCase>(problem) && choices.one_in(8))
        bring_to(extreme_exponent(choices), numbers.lengths());
    for (int count = choices.pick({1, 1, 2}) - (reshapes ? 1 : 0); count > 0; --count) {
        choices.weighted<void (*)(const Numbers&, Choices&)>({{4, replace_radius},
                                                              {1, replace_length},
                                                              {1, replace_component},
                                                              {2, replace_zero},
                                                              {2, rescale_point},
                                                              {1, rescale_direction_or_turn}})(numbers,
                                                                                               choices);
    }
    make_valid(numbers);
    make_motions_writable(problem);
}

}  // namespace

int tiny_exponent(Choices& choices) {
    const auto [least, most] = choices.weighted<std::pair<int, int>>({{1, {-1074, -1070}},
                                                                      {4, {-1074, -1015}},
                                                                      {2, {-545, -480}},
                                                                      {2, {-538, -532}},
                                                                      {1, {-410, -390}},
                                                                      {1, {-275, -195}},
                                                                      {2, {-155, -35}},
                                                                      {2, {-1074, -35}}});
    return choices.between(least, most);
}

Problem mixed_if_marked(Choices& choices, const std::function<Problem()>& draw) {
    constexpr int most_draws_to_mix = 100;
    for (int draws = 0; choices.mixes_magnitudes() && draws < most_draws_to_mix; ++draws) {
        Problem problem = draw();
        if (!is_fit_to_mix(problem)) continue;
        mix_magnitudes(problem, choices);
        return problem;
    }
    return draw();
}

}  // namespace graze::fuzz::generate
