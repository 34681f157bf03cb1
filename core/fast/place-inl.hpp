// From two poses straight to a placement, with the checks that make them valid folded in.
#if defined(GRAZE_FAST_PLACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FAST_PLACE_INL
#undef GRAZE_FAST_PLACE_INL
#else
#define GRAZE_FAST_PLACE_INL
#endif

#include <bit>
#include <type_traits>

#include "core/fast/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::fast::HWY_NAMESPACE {

/// Whether the squares of a turn neither overflow nor vanish. False for NaN, and for every turn that is not
/// valid.
HWY_INLINE bool is_tame(Turn turn) {
    constexpr auto low = std::bit_cast<std::uint64_t>(0x1p-200);
    constexpr auto high = std::bit_cast<std::uint64_t>(0x1p200);
    const Xy<double> half{turn.p, turn.q};
    return std::bit_cast<std::uint64_t>(dot(half, half)) - low < high - low;
}

/// A placement that is in range then has the second pose valid too, since doubles near the limit are far
/// apart.
HWY_INLINE bool are_tame(const Pose& first, const Pose& second) {
    return is_tame(first.turn) && is_tame(second.turn) &&
           magnitude(first.at.x) + magnitude(first.at.y) <= max_magnitude;
}

/// As exact::rotor_of, for a tame turn.
HWY_INLINE Xy<double> rotor(Turn turn) {
    const Xy<double> half{turn.p, turn.q};
    const double scale = 1 / dot(half, half);
    return {mul_sub(half.x, half.x, half.y * half.y) * scale, (half.x + half.x) * half.y * scale};
}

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
        const Xy<double> back = rotor(pose_a.turn);
        turn = seen_along(turn, back);
        shift = seen_along(shift, back) - xy(a.anchor);
    }
    return {a, b, {turn.x, turn.y}, {shift.x, shift.y}};
}

}  // namespace graze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
