// Along a common normal, the gaps of both events close at one rate, so the wider gap closes later. Their
// difference is taken in the shapes' own coordinates, where the turn and the slide drop out of a tie.
#include "core/src/query/sweep/parallel_events.hpp"

namespace graze::sweep {
namespace {

using Precise = Vec<DoubleDouble>;

Precise way_between(Point from, Point to) { return vec<DoubleDouble>(to) - vec<DoubleDouble>(from); }

/// A circle at an edge, or two corners with no radius.
bool is_linear(const Event& event) {
    const Feature& circle = event.features[mover_of(event.features)];
    const Feature& other = event.features[1 - mover_of(event.features)];
    if (other.kind == Feature::Kind::edge) return circle.kind != Feature::Kind::tip;
    return event.is_of_points() && circle.kind == Feature::Kind::corner &&
           other.kind == Feature::Kind::corner;
}

bool have_one_radius(const Event& a, const Event& b) {
    const auto is_alike = [&](unsigned side) {
        const shape::Offset* first = a.operands[side].part->offset.get();
        const shape::Offset* second = b.operands[side].part->offset.get();
        return a.features[side].radius() == b.features[side].radius() &&
               (first == second || (first != nullptr && second != nullptr && first->is_double &&
                                    second->is_double && first->approx == second->approx));
    };
    return is_alike(0) && is_alike(1) &&
           signed_by(a.approach.before, a.approach.side) == signed_by(b.approach.before, b.approach.side);
}

/// The mover's turn has no say if both are events of one point of it.
bool are_turned_alike(const Event& a, const Event& b) {
    const Turn turn = a.operands[1].pose->turn;
    const bool is_one_point = a.operands[0].part == b.operands[0].part &&
                              a.features[0].a == b.features[0].a && !a.features[0].is_straight() &&
                              !b.features[0].is_straight();
    const auto is_upright = [](const PartOperand& operand) {
        return !operand.part->transform || operand.part->transform->bounded.scale.exact_value() == 1.0;
    };
    return b.operands[1].pose->turn == turn && a.operands[0].pose->turn == b.operands[0].pose->turn &&
           (is_one_point || a.operands[0].pose->turn == turn) &&
           std::ranges::all_of(a.operands, is_upright) && std::ranges::all_of(b.operands, is_upright);
}

/// The feature's point `a`, in its shape's coordinates.
Precise place_in_shape(const Event& event, unsigned side) {
    const Precise place = vec<DoubleDouble>(event.features[side].a);
    const auto& transform = event.operands[side].part->transform;
    if (!transform) return place;
    const auto inner = exact::converted<DoubleDouble>(transform->bounded);
    return turned(place, inner.rotor) + inner.shift;
}

/// Of its edge, from the second shape to the first, in their coordinates.
Precise normal_in_shape(const Event& event) {
    const unsigned side = 1 - mover_of(event.features);
    Precise left = left_of(way_between(event.features[side].a, event.features[side].b));
    if (const auto& transform = event.operands[side].part->transform)
        left = turned(left, exact::converted<DoubleDouble>(transform->bounded).rotor);
    return signed_by(side == 1 ? event.approach.before : -event.approach.before, left);
}

/// Two corners meet on every line, so any normal that opposes the slide serves them.
std::optional<Precise> common_normal(const Event& a, const Event& b) {
    if (a.has_straight() != b.has_straight()) return normal_in_shape(a.has_straight() ? a : b);
    if (a.has_straight()) {
        const Precise normal = normal_in_shape(a);
        return cross(normal, normal_in_shape(b)).is(0) ? std::optional(normal) : std::nullopt;
    }
    const RelativeMotion& motion = *a.motion;
    if (exact::taxicab(motion.by) < 8 * motion.drift + Ball::least_error) return std::nullopt;
    const Vec<double> by = turned(motion.by, conjugate(exact::rotor_of(a.operands[1].pose->turn)));
    return std::abs(by.x) > std::abs(by.y) ? Precise{DoubleDouble(std::copysign(1, -by.x)), {}}
                                           : Precise{{}, DoubleDouble(std::copysign(1, -by.y))};
}

}  // namespace

Fit order_if_parallel(const Event& a, const Event& b) {
    if (a.motion->swings || !is_linear(a) || !is_linear(b) || !have_one_radius(a, b) ||
        !are_turned_alike(a, b))
        return Fit::unsure;
    const std::optional<Precise> normal = common_normal(a, b);
    if (!normal) return Fit::unsure;
    const auto within = [&](unsigned side) { return place_in_shape(a, side) - place_in_shape(b, side); };
    const auto between = [&](unsigned side) {
        return way_between(b.operands[side].pose->at, a.operands[side].pose->at);
    };
    const DoubleDouble wider = dot(*normal, within(0) - within(1));
    const Precise shift = between(0) - between(1);
    if (shift.x.is(0) && shift.y.is(0)) return fit(wider);
    const auto turn = exact::rotation<DoubleDouble>(a.operands[1].pose->turn);
    return fit(wider * turn.scale + dot(turned(*normal, turn.rotor), shift));
}

}  // namespace graze::sweep
