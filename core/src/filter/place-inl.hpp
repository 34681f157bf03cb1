// From two poses straight to a placement, with the checks that make them valid folded in.
#if defined(GRAZE_FILTER_PLACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_PLACE_INL
#undef GRAZE_FILTER_PLACE_INL
#else
#define GRAZE_FILTER_PLACE_INL
#endif

#include <type_traits>

#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

HWY_INLINE double squared_length(Turn turn) { return mul_add(turn.p, turn.p, turn.q * turn.q); }

/// Whether both turns are valid, and the first place is by far. False for NaN. A placement that is in range
/// then has the second place valid too.
///
/// The turns are also so long that what underflow takes from a product with their squares is below 2⁻⁸⁷⁰ once
/// scaled back, which is nothing beside `Form::least_size`. An overflow leaves the placement out of range.
HWY_INLINE bool poses_in_range(const Pose& first, const Pose& second) {
    const double one = squared_length(first.turn);
    const double other = squared_length(second.turn);
    const auto [x, y] = first.at;
    return lesser(one, other) > 0x1p-200 &&
           mul_add(x, x, mul_add(y, y, one + other)) < max_magnitude * max_magnitude / 8;
}

/// The rotor times the squared length of the turn.
HWY_INLINE Xy<double> long_rotor(Turn turn) {
    return {mul_sub(turn.p, turn.p, turn.q * turn.q), (turn.p + turn.p) * turn.q};
}

/// As exact::rotor_of, for a turn that is in range. It is here again to do without branches, and to fuse its
/// products, which a rounded answer may not do: its bits would differ between machines.
HWY_INLINE Xy<double> rotor(Turn turn) { return long_rotor(turn) * (1 / squared_length(turn)); }

template <class Kind>
inline constexpr bool is_round = std::is_same_v<Kind, PointForm> || std::is_same_v<Kind, DiscForm>;

/// No turn moves a point or a disc that is at its own origin, so none need be worked out.
template <class Kind>
HWY_INLINE bool ignores_turn(const Form& form) {
    return is_round<Kind> && form.anchored_at_origin;
}

template <class A, class B>
HWY_INLINE Placement place(const Form& a, const Pose& pose_a, const Form& b, const Pose& pose_b) {
    Xy<double> shift{pose_b.at.x - pose_a.at.x, pose_b.at.y - pose_a.at.y};
    Xy<double> turn{1, 0};
    if (!ignores_turn<B>(b)) {
        turn = rotor(pose_b.turn);
        shift = shift + turned(xy(b.anchor), turn);
    }
    if (!ignores_turn<A>(a)) {
        // Scaling last rounds as often as scaling the rotor would, and the products need not wait for the
        // division.
        const Xy<double> back = long_rotor(pose_a.turn);
        const double scale = 1 / squared_length(pose_a.turn);
        turn = seen_along(turn, back) * scale;
        shift = seen_along(shift, back);
        shift = {mul_sub(shift.x, scale, a.anchor.x), mul_sub(shift.y, scale, a.anchor.y)};
    }
    return {a, b, {turn.x, turn.y}, {shift.x, shift.y}};
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
