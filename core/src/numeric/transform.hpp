// Poses without division, for the bounded and the exact stage.
//
// A turn [p, q] is the rotation ((p² − q²) + 2pq·i) / (p² + q²), so all poses are rational. The numbers grow
// with the depth of nested poses and the spread of their exponents.
#pragma once

#include <cmath>

#include "core/src/numeric/vec.hpp"

namespace graze::exact {

/// The rigid motion x ↦ (rotor·x + shift) / scale, where the rotor is `scale` long.
///
/// Nothing ever divides by the scale. Both shapes of a test are magnified by it instead, which changes no
/// answer.
template <class N>
struct Transform {
    Vec<N> rotor{N(1.0), N()};
    Vec<N> shift;
    N scale{1.0};
};

template <class N>
Transform<N> rotation(Turn turn) {
    // Quarter turns come out as 0 and ±1 however they are written, so they cost the bounded stage no
    // exactness.
    if (turn.q == 0) return {};
    if (turn.p == 0) return {.rotor = {N(-1.0), N()}};
    if (std::abs(turn.p) == std::abs(turn.q)) return {.rotor = {N(), N(turn.p == turn.q ? 1.0 : -1.0)}};

    const Vec<N> half{N(turn.p), N(turn.q)};
    return {.rotor = turned(half, half), .scale = squared_length(half)};
}

template <class N>
Transform<N> transform(const Pose& pose) {
    Transform<N> result = rotation<N>(pose.turn);
    result.shift = vec<N>(pose.at) * result.scale;
    return result;
}

/// The same transform in another number type.
template <class N, class From>
Transform<N> converted(const Transform<From>& from) {
    const auto& [rotor, shift, scale] = from;
    return {{N(rotor.x), N(rotor.y)}, {N(shift.x), N(shift.y)}, N(scale)};
}

/// First `inner`, then `outer`.
template <class N>
Transform<N> compose(const Transform<N>& outer, const Transform<N>& inner) {
    return {turned(inner.rotor, outer.rotor), turned(inner.shift, outer.rotor) + outer.shift * inner.scale,
            outer.scale * inner.scale};
}

/// `pose` as seen from `viewer`. The translations are subtracted first, so a shared offset drops out.
template <class N>
Transform<N> seen_from(const Pose& viewer, const Pose& pose) {
    const Transform<N> back = rotation<N>({viewer.turn.p, -viewer.turn.q});
    Transform<N> nearby = rotation<N>(pose.turn);
    nearby.shift = (vec<N>(pose.at) - vec<N>(viewer.at)) * nearby.scale;
    return compose(back, nearby);
}

/// The same for two poses with one turn, which then acts only on the way between them.
template <class N>
Transform<N> seen_under_one_turn(const Pose& viewer, const Pose& pose) {
    if (viewer.at == pose.at) return {};
    const Transform<N> back = rotation<N>({viewer.turn.p, -viewer.turn.q});
    return {{back.scale, N()}, turned(vec<N>(pose.at) - vec<N>(viewer.at), back.rotor), back.scale};
}

/// The same motion over a larger denominator.
template <class N>
Transform<N> magnified(const Transform<N>& transform, const N& factor) {
    return {transform.rotor * factor, transform.shift * factor, transform.scale * factor};
}

}  // namespace graze::exact
