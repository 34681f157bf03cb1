#include "fuzz/properties/motion_relations.hpp"

#include <cmath>

#include "core/src/base/validate_motion.hpp"
#include "fuzz/input/numbers.hpp"

namespace graze::fuzz {
namespace {

struct MotionParts {
    Motion first;
    Motion second;
};

std::optional<MotionParts> parts_of(const Slide& slide) {
    const Point half{slide.by.x / 2, slide.by.y / 2};
    // Half of a subnormal may round, which would bend the path.
    if (Point{2 * half.x, 2 * half.y} != slide.by) return std::nullopt;
    return MotionParts{Slide{half}, Slide{half}};
}

/// Turns multiply as the complex numbers p + qi. The first part is a half turn, or else (2ᵏ, 1).
std::optional<MotionParts> parts_of(const Swing& swing) {
    const double way = swing.is_clockwise() ? -1 : 1;
    const double p = swing.turn.p;
    const double q = std::abs(swing.turn.q);
    const auto parts = [&](Turn first, Turn second) {
        return MotionParts{Swing{swing.about, {first.p, way * first.q}},
                           Swing{swing.about, {second.p, way * second.q}}};
    };
    if (p < 0) return parts({0, 1}, {q, -p});
    if (q == 0) return std::nullopt;
    const double power = p < q ? 1 : std::ldexp(2, std::ilogb(p) - std::ilogb(q));
    if (!adds_exactly(power * p, q) || !adds_exactly(power * q, -p)) return std::nullopt;
    return parts({power, 1}, {power * p + q, power * q - p});
}

Placed at_the_end(Placed shape, const Motion& motion) {
    if (const auto* slide = std::get_if<Slide>(&motion)) return posed(std::move(shape), {slide->by});
    const auto& swing = std::get<Swing>(motion);
    return posed(posed(std::move(shape), {{-swing.about.x, -swing.about.y}}), {swing.about, swing.turn});
}

}  // namespace

SweepCase reversed(SweepCase sweep) {
    std::swap(sweep.a, sweep.b);
    if (auto* slide = std::get_if<Slide>(&sweep.motion)) {
        slide->by = {-slide->by.x, -slide->by.y};
    } else {
        auto& swing = std::get<Swing>(sweep.motion);
        swing = {swing.about, {swing.turn.p, -swing.turn.q}, swing.is_full_turn() && !swing.is_clockwise()};
    }
    return sweep;
}

SweepCase quarter_turned(SweepCase sweep) {
    const Pose quarter{.turn = {1, 1}};
    for (Point* point : Numbers(sweep.motion).points) *point = {-point->y, point->x};
    return {posed(std::move(sweep.a), quarter), posed(std::move(sweep.b), quarter), sweep.motion};
}

std::optional<SceneCase> split_in_two(const SweepCase& sweep) {
    const std::optional<MotionParts> parts =
        std::visit([](const auto& motion) { return parts_of(motion); }, sweep.motion);
    if (!parts || !is_valid(parts->first) || !is_valid(parts->second)) return std::nullopt;
    return SceneCase{
        .shapes = {{sweep.b}},
        .queries = {{{sweep.a}, parts->first}, {{at_the_end(sweep.a, parts->first)}, parts->second}}};
}

bool parts_add_up(const SweepAnswer& whole, const SceneAnswer& parts) {
    if (parts.casts.size() != 2) return false;
    const SweepAnswer& first = parts.casts[0].sweep;
    return whole.hit == (first.hit || parts.casts[1].sweep.hit) && (whole.time != 0.0 || first.hit);
}

bool are_alike(const SweepAnswer& first, const SweepAnswer& second) {
    return is_no_earlier(first, second) && is_no_earlier(second, first);
}

bool is_no_earlier(const SweepAnswer& first, const SweepAnswer& second) {
    if (!first.hit || !second.hit) return !second.hit;
    return !first.time || !second.time || *first.time <= *second.time + 2 * time_tolerance;
}

}  // namespace graze::fuzz
