// Most ties come of one point or line that appears twice in a predicate, and so need no arithmetic.
#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {

/// If true they are one point. If false they may still be.
inline bool are_evidently_same(const InputPoint& a, const InputPoint& b) {
    if (a.side == b.side) return a.source == b.source;
    if (taxicab(a.approx - b.approx) > 4 * point_error) return false;
    const PreciseConverter<Bounded> convert = (sides_of(a) | sides_of(b)).converter<Bounded>();
    if (convert.viewed == nullptr) return a.source == b.source;
    const Vec<Bounded> apart = convert(a) - convert(b);
    return apart.x.certain_sign() == Sign::zero && apart.y.certain_sign() == Sign::zero;
}

/// If true they are on one line: the point is one of the two ends, or all three share a coordinate.
inline bool are_evidently_in_line(const InputPoint& a, const InputPoint& b, const InputPoint& point) {
    if ((sides_of(a) | sides_of(b) | sides_of(point)).converter<Bounded>().viewed != nullptr)
        return are_evidently_same(a, point) || are_evidently_same(b, point);
    const auto share = [&](double Point::*axis) {
        return a.source.*axis == point.source.*axis && b.source.*axis == point.source.*axis;
    };
    return a.source == point.source || b.source == point.source || share(&Point::x) || share(&Point::y);
}

inline bool are_evidently_parallel(const Heading& a, const Heading& b) {
    return (are_evidently_same(a.tail, b.tail) && are_evidently_same(a.tip, b.tip)) ||
           (are_evidently_same(a.tail, b.tip) && are_evidently_same(a.tip, b.tail));
}

inline bool is_evidently_on(const Line& line, const InputPoint& point) {
    const auto& [tail, tip] = line.heading;
    return are_evidently_same(line.origin, point) ||
           (are_evidently_same(tip, point) && are_evidently_same(line.origin, tail));
}

inline bool is_evidently_on(const Line& line, const Line& other) {
    return is_evidently_on(line, other.origin) && are_evidently_parallel(line.heading, other.heading);
}

/// It counts as a sign of the second stage.
inline Sign evident_tie(PairFrame& frame) {
    ++stage_counts.bounded;
    count(&Counts::bounded_signs);
    frame.note_doubt();
    frame.note_tie();
    return Sign::zero;
}

/// As `sign_of`, but where the fast stage is in doubt it first asks `is_tie` whether the sign is zero.
template <class IsTie, class Formula, class... Terms>
GRAZE_INLINE Sign sign_unless(const IsTie& is_tie, Formula formula, const Terms&... terms) {
    if (const std::optional<Sign> sure = fast_sign_of(formula, terms...)) return *sure;
    const Sides sides = (... | sides_of(terms));
    if (!sides.frame().fast_stage() || !is_tie()) return precise_sign_of<Formula>(sides, terms...);
    return evident_tie(sides.frame());
}

}  // namespace graze::exact
