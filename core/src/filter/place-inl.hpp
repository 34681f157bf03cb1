// From two poses straight to a placement, with the checks that make them valid folded in.
#if defined(GRAZE_FILTER_PLACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_PLACE_INL
#undef GRAZE_FILTER_PLACE_INL
#else
#define GRAZE_FILTER_PLACE_INL
#endif

#include <type_traits>

#include <graze/checked_pose.hpp>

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

HWY_INLINE bool poses_in_range(const CheckedPose& /*first*/, const CheckedPose& /*second*/) { return true; }

/// The rotor times the squared length of the turn.
HWY_INLINE Xy<double> long_rotor(Turn turn) {
    return {mul_sub(turn.p, turn.p, turn.q * turn.q), (turn.p + turn.p) * turn.q};
}

/// As exact::rotor_of, for a turn that is in range. It is here again to do without branches, and to fuse its
/// products, which a rounded answer may not do: its bits would differ between machines.
HWY_INLINE Xy<double> rotor(Turn turn) { return long_rotor(turn) * (1 / squared_length(turn)); }
HWY_INLINE Xy<double> rotor(const Pose& pose) { return rotor(pose.turn); }
HWY_INLINE Xy<double> rotor(const CheckedPose& pose) { return {pose.rotation().x, pose.rotation().y}; }

/// A vector of the world in the axes of a pose. Scaling last rounds as often as scaling the rotor would, and
/// the products need not wait for the division.
HWY_INLINE Xy<double> seen_from(const Pose& pose, Xy<double> vector) {
    return seen_along(vector, long_rotor(pose.turn)) * (1 / squared_length(pose.turn));
}

HWY_INLINE Xy<double> seen_from(const CheckedPose& pose, Xy<double> vector) {
    return seen_along(vector, rotor(pose));
}

HWY_INLINE Xy<double> offset_between(const Pose& from, const Pose& to) {
    return {to.at.x - from.at.x, to.at.y - from.at.y};
}

template <class Kind>
inline constexpr bool is_round = std::is_same_v<Kind, PointForm> || std::is_same_v<Kind, DiscForm>;

/// No turn moves a point or a disc that is at its own origin, so none need be worked out.
template <class Kind>
HWY_INLINE bool ignores_turn(const Form& form) {
    return is_round<Kind> && form.anchored_at_origin;
}

template <class A, class B, class P>
HWY_INLINE Placement place(const Form& a, const P& pose_a, const Form& b, const P& pose_b) {
    Xy<double> shift = offset_between(pose_a, pose_b);
    Xy<double> turn{1, 0};
    if (!ignores_turn<B>(b)) {
        turn = rotor(pose_b);
        shift = shift + turned(xy(b.anchor), turn);
    }
    if (!ignores_turn<A>(a)) {
        turn = seen_from(pose_a, turn);
        shift = seen_from(pose_a, shift) - xy(a.anchor);
    }
    return {a, b, {turn.x, turn.y}, {shift.x, shift.y}};
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
