#include "fuzz/generate/sweeps.hpp"

#include <algorithm>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/shapes.hpp"
#include "fuzz/generate/touches.hpp"
#include "fuzz/generate/transforms.hpp"

namespace graze::fuzz::generate {
namespace {

// The metamorphic relations answer a case some fifteen times, mostly in exact numbers. These keep the slowest
// well under a second.
constexpr std::size_t most_points_of_a_pair = 64;
constexpr std::size_t most_points_if_stretched = 32;
constexpr std::size_t most_points_if_open = 32;
constexpr std::size_t most_points_of_an_open_shape = 14;

/// The vector times a power of two, to about so many times the size of the shapes.
Point stretched(Point vector, PairCase& pair, int doublings) {
    const double size = std::max(Numbers(pair).size(), 0x1p-20);
    return vector * std::ldexp(1, std::ilogb(size) - std::ilogb(length(vector)) + doublings);
}

/// Along the boundaries, straight at them, at a slant, or a hair off the first.
Point way_through(const Anchor& anchor, Choices& choices) {
    const Point slant{1.0 * choices.between(-3, 3), -1.0 * choices.between(1, 3)};
    const Point hair{1, std::ldexp(-1, -choices.between(8, 54))};
    const auto bearing =
        choices.weighted<Point>({{8, {1, 0}}, {4, {0, -1}}, {5, slant}, {2, hair}, {1, {0, 1}}});
    return anchor.heading * Point{bearing.x * choices.sign(), bearing.y};
}

/// With `is_plain`, it is neither far shorter nor far longer than the shapes.
SweepCase slide_through(TouchingPair touch, NumberPool& pool, bool is_plain) {
    Choices& choices = pool.choices;
    const Point way = way_through(touch.anchor, choices);
    const int doublings = choices.pick({-30, -3, 0, 1, 1, 2, 2, 4, 10, 30});
    Point by = stretched(way, touch.pair, is_plain ? std::clamp(doublings, -3, 4) : doublings);
    if (choices.one_in(60) && !is_plain) by = {};
    const double anywhen = choices.fraction();
    const auto time =
        choices.weighted<double>({{5, 1}, {6, 0.5}, {2, 0.25}, {2, 0.875}, {1, 0}, {2, anywhen}});
    Placed& a = touch.pair.a;
    if (choices.one_in(4)) {
        a = posed(std::move(a), {-by * time});
    } else {
        shift(a, -by * time);
    }
    return {std::move(a), std::move(touch.pair.b), Slide{by}};
}

/// On the normal it makes a graze, and on the tangent a head-on blow.
Point any_pivot(TouchingPair& touch, NumberPool& pool) {
    Choices& choices = pool.choices;
    const auto [at, heading] = touch.anchor;
    const Point way = heading * choices.pick({-3, -1, 1, 3});
    const Point arm = stretched(way, touch.pair,
                                choices.weighted<int>({{1, -6}, {3, -1}, {6, 0}, {6, 1}, {3, 3}, {1, 20}}));
    enum class PivotKind { normal, tangent, slant, in_a, in_b, contact, anywhere };
    switch (choices.weighted<PivotKind>({{8, PivotKind::normal},
                                         {3, PivotKind::tangent},
                                         {2, PivotKind::slant},
                                         {3, PivotKind::in_a},
                                         {2, PivotKind::in_b},
                                         {1, PivotKind::contact},
                                         {1, PivotKind::anywhere}})) {
        case PivotKind::normal: return at + left_of(arm);
        case PivotKind::tangent: return at + arm;
        case PivotKind::slant: return at + arm * Point{0.75, 1};
        case PivotKind::in_a: return any_anchor(touch.pair.a, choices).at;
        case PivotKind::in_b: return any_anchor(touch.pair.b, choices).at;
        case PivotKind::contact: return at;
        case PivotKind::anywhere: break;
    }
    return pool.point();
}

/// Counter-clockwise, by half a turn at most.
Turn any_partial_turn(Choices& choices) {
    if (choices.one_in(3))
        return choices.pick<Turn>({{1, 1}, {1, 1}, {0, 1}, {2, 1}, {3, 1}, {1, 2}, {7, 1}});
    const Turn turn = any_turn(choices);
    return {std::abs(turn.p), std::abs(turn.q)};
}

/// Turns `a` back about the origin. To do so in its own numbers, all first grows by the turn's denominator.
void wind_back(PairCase& pair, Point& pivot, Turn turn, Choices& choices) {
    if (choices.one_in(2)) {
        pair.a = posed(std::move(pair.a), {pivot, inverse(turn)});
        return;
    }
    if (norm(turn) == std::trunc(norm(turn))) {
        spin(Numbers(pair), {norm(turn), 0});
        pivot = pivot * norm(turn);
    }
    spin(Numbers(pair.a), vector_of(inverse(turn)), norm(turn));
    shift(pair.a, pivot);
}

SweepCase swing_through(TouchingPair touch, NumberPool& pool) {
    Choices& choices = pool.choices;
    Point pivot = any_pivot(touch, pool);
    const double way = choices.sign();
    const Turn before = choices.one_in(14) ? Turn{} : any_partial_turn(choices);
    const Turn after = choices.one_in(3) ? Turn{} : any_partial_turn(choices);
    shift(touch.pair.a, -pivot);
    wind_back(touch.pair, pivot, {before.p, way * before.q}, choices);

    Point whole = Point{before.p, before.q} * Point{after.p, after.q};
    if (choices.one_in(12)) whole = {-1, choices.pick({0.0, 0.0, 0x1p-30})};
    return {std::move(touch.pair.a), std::move(touch.pair.b),
            Swing{pivot, {whole.x, way * whole.y}, way < 0}};
}

Pose any_pose_on_grid(double size, Choices& choices) {
    const Point cells{1.0 * choices.between(-8, 8), 1.0 * choices.between(-8, 8)};
    const double far = choices.weighted<double>({{6, 0.25}, {1, 0.1}, {1, 0x1p10}, {1, 0x1p30}});
    return {cells * (far * std::ldexp(1, std::ilogb(std::max(size, 1.0)))),
            choices.one_in(2) ? Turn{} : any_turn(choices)};
}

/// Restates the sweep with long numbers, far from the origin, or through poses.
void apply_transforms(SweepCase& sweep, Choices& choices) {
    const Pose pose = any_pose_on_grid(Numbers(sweep.a, sweep.b).size(), choices);
    switch (choices.below(7)) {
        case 0: return spin(Numbers(sweep), {2.0 * choices.between(1 << 10, 1 << 28) + 1, 0});
        case 1: return spin(Numbers(sweep), pythagorean_vector(choices));
        case 2: return spin(Numbers(sweep), vector_of(pose.turn), norm(pose.turn) * choices.pick({1, 10}));
        case 3:
            shift(sweep.a, pose.at);
            shift(sweep.b, pose.at);
            if (auto* swing = std::get_if<Swing>(&sweep.motion)) swing->about = swing->about + pose.at;
            return;
        case 4: {
            const auto turn = choices.pick<Turn>({{1, 1}, {0, 1}, {2, 1}, {1, 2}, {3, -1}});
            spin(Numbers(sweep), {norm(turn), 0});
            return reframe(choices.one_in(2) ? sweep.a : sweep.b, {pose.at * norm(turn), turn});
        }
        default: return reframe(choices.one_in(2) ? sweep.a : sweep.b, pose);
    }
}

}  // namespace

SweepCase close_sweep(Choices& choices, const ShapeConstraints& constraints, MoverKind mover) {
    NumberPool pool(choices, constraints);
    TouchingPair touch = any_touch(pool);
    while (Numbers(touch.pair).points.size() > most_points_of_a_pair) touch = any_touch(pool);
    if (mover == MoverKind::ray) touch.pair.a = {touch.anchor.at};
    if (choices.one_in(4)) shift_one_shape(touch.pair, 2, 54, choices);
    const bool may_swing = mover == MoverKind::any && constraints.allows(QueryKind::swing);
    const bool slides = choices.one_in(2) ? constraints.allows(QueryKind::slide) || !may_swing : !may_swing;
    const bool is_plain = constraints.queries || constraints.limits_numbers();
    SweepCase sweep =
        slides ? slide_through(std::move(touch), pool, is_plain) : swing_through(std::move(touch), pool);
    for (int count = choices.pick({0, 0, 1, 1, 2}); count > 0; --count) apply_transforms(sweep, choices);
    if (choices.one_in(4))
        nudge(choices.one_in(3) ? Numbers(sweep.motion) : Numbers(sweep.a, sweep.b), choices);
    if (choices.one_in(3) && Numbers(sweep).points.size() <= most_points_if_open) {
        open_some(sweep.a.geometry, choices);
        open_some(sweep.b.geometry, choices);
        close_if_intricate(sweep.a);
        close_if_intricate(sweep.b);
    }
    return sweep;
}

SweepCase any_sweep(Choices& choices, const ShapeConstraints& constraints) {
    SweepCase sweep = close_sweep(choices, constraints);
    constraints.limits_numbers() ? make_valid(Numbers(sweep)) : stretch_if_small(Numbers(sweep), choices);
    make_writable(sweep.motion);
    return sweep;
}

void close_if_intricate(Placed& shape) {
    if (Numbers(shape.geometry).points.size() > most_points_of_an_open_shape)
        shape = closed(std::move(shape));
}

void stretch_if_small(const Numbers& numbers, Choices& choices) {
    numbers.points.size() <= most_points_if_stretched ? stretch_range(numbers, choices) : make_valid(numbers);
}

void make_writable(Motion& motion) {
    auto* swing = std::get_if<Swing>(&motion);
    if (swing == nullptr) return;
    swing->full_turn_clockwise = swing->is_full_turn() && swing->is_clockwise();
    if (swing->full_turn_clockwise) swing->turn = {-1, 0};
}

}  // namespace graze::fuzz::generate
