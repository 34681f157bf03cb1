// The error bound of a formula in doubles.
//
// In units of the extent, no input is larger than 1. The compiler runs the formula on the worst such inputs,
// each off by `placement_error`. The true inputs are off by span / extent times that, which is between 1 and
// 2²¹. The result's error grows in proportion, but for products of two errors, which `safe_distance` leaves
// room for.
#if defined(GRAZE_FILTER_BOUNDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_BOUNDS_INL
#undef GRAZE_FILTER_BOUNDS_INL
#else
#define GRAZE_FILTER_BOUNDS_INL
#endif

#include "core/src/filter/filter_result.hpp"
#include "core/src/filter/formulas-inl.hpp"
#include "core/src/filter/placement.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

inline constexpr ErrorBound any_number{1 + 0x1p-20, placement_error};
inline constexpr Xy<ErrorBound> any_point{any_number, any_number};
inline constexpr CircleOf<ErrorBound> any_circle{any_point, any_number};
/// A full turn has its chord two radii out.
inline constexpr ArcOf<ErrorBound> any_arc{
    any_circle, any_point, any_point, any_point, any_number + any_number, any_number};

/// For a formula whose terms are all of degree 2, which can take lengths as they are.
HWY_INLINE double quadratic_bound(ErrorBound worst_case, const Placement& placement) {
    return worst_case.safe_distance() * placement.span * placement.extent;
}

/// Shows forms in units of the extent, to a formula with terms of several degrees. An extent lies between
/// `Form::least_size` and about `most_extent`, so its reciprocal is normal.
class UnitScale {
public:
    HWY_INLINE explicit UnitScale(const Placement& placement)
        : factor_(1 / placement.extent), coarseness_(placement.span * factor_) {}

    HWY_INLINE double factor() const { return factor_; }
    HWY_INLINE double bound(ErrorBound worst_case) const { return worst_case.safe_distance() * coarseness_; }

    HWY_INLINE Xy<double> operator()(Xy<double> point) const { return point * factor_; }

    HWY_INLINE CircleOf<double> operator()(const CircleOf<double>& circle) const {
        return {circle.center * factor_, circle.radius * factor_};
    }

    HWY_INLINE ArcOf<double> operator()(const ArcOf<double>& arc) const {
        return {(*this)(arc.circle), arc.start * factor_, arc.end * factor_,
                arc.middle,          arc.chord * factor_, arc.reflex};
    }

private:
    double factor_;
    double coarseness_;
};

HWY_INLINE FilterResult result_of(double value, double bound) {
    if (HWY_UNLIKELY(!(magnitude(value) > bound))) return FilterResult::unsure;
    return static_cast<FilterResult>(value > 0);
}

HWY_INLINE FilterResult result_of(bool surely_hit, bool surely_miss) {
    return HWY_LIKELY(surely_hit != surely_miss) ? static_cast<FilterResult>(surely_hit)
                                                 : FilterResult::unsure;
}

/// What is sure of the signs of many floats with one bound.
class Signs {
public:
    HWY_INLINE explicit Signs(float bound)
        : bound_(all(bound)), greatest_(all(-hwy::HighestValue<float>())) {}

    HWY_INLINE void add(Lanes<float> values) { greatest_ = greater(greatest_, values); }

    HWY_INLINE bool any_positive() const { return (greatest_ > bound_) != 0; }
    HWY_INLINE bool all_negative() const { return (greatest_ < -bound_) == first_bits(width<float>); }

private:
    Lanes<float> bound_;
    Lanes<float> greatest_;
};

// A form in its own frame, and in that of the first of two.

HWY_INLINE CircleOf<double> own(const DiscForm& disc) { return {{0, 0}, disc.radius}; }

HWY_INLINE ArcOf<double> own(const ArcForm& arc) {
    return {{{0, 0}, arc.radius}, xy(arc.start), xy(arc.end), xy(arc.middle), arc.chord, arc.reflex};
}

HWY_INLINE Xy<double> carried(Vector point, const Placement& placement) {
    return turned(xy(point), xy(placement.rotor)) + xy(placement.shift);
}

HWY_INLINE CircleOf<double> carried(const DiscForm& disc, const Placement& placement) {
    return {xy(placement.shift), disc.radius};
}

HWY_INLINE ArcOf<double> carried(const ArcForm& arc, const Placement& placement) {
    const Xy<double> rotor = xy(placement.rotor);
    return {{xy(placement.shift), arc.radius},
            turned(xy(arc.start), rotor),
            turned(xy(arc.end), rotor),
            turned(xy(arc.middle), rotor),
            arc.chord,
            arc.reflex};
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
