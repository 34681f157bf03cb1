// A pair of doubles from a different place for each lane.
#if defined(GRAZE_FILTER_GATHER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_GATHER_INL
#undef GRAZE_FILTER_GATHER_INL
#else
#define GRAZE_FILTER_GATHER_INL
#endif

#include <type_traits>

#include "core/src/filter/xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

using Doubles = Lanes<double>;

#if HWY_TARGET != HWY_SCALAR
/// A struct of two doubles that lies in memory is one load. A temporary must not go there, since a load that
/// spans two stores waits for both to finish.
template <class D, class Pair>
HWY_INLINE hn::Vec<D> both_of(Pair&& pair) {
    static_assert(sizeof(pair) == 2 * sizeof(double));
    if constexpr (std::is_lvalue_reference_v<Pair>) {
        return hn::LoadU(D(), reinterpret_cast<const double*>(&pair));
    } else {
        return hn::InterleaveLower(D(), hn::Set(D(), pair.x), hn::Set(D(), pair.y));
    }
}

/// The points of every other lane from `first` on, end to end.
template <class D, class PointAt>
HWY_INLINE hn::Vec<D> every_other(const PointAt& point_at, std::size_t first) {
    constexpr std::size_t lanes = hn::MaxLanes(D());
    if constexpr (lanes == 2) {
        return both_of<D>(point_at(first));
    } else {
        using Half = hn::Half<D>;
        return hn::Combine(D(), every_other<Half>(point_at, first + lanes / 2),
                           every_other<Half>(point_at, first));
    }
}
#endif

/// `point_at` gives a lane's two numbers, best by reference. Loads and shuffles are quicker than the
/// instructions that gather.
template <class PointAt>
HWY_INLINE Xy<Doubles> gather(const PointAt& point_at) {
#if HWY_TARGET == HWY_SCALAR
    const auto [x, y] = point_at(0);
    return {all(x), all(y)};
#else
    const Tag<double> tag;
    const auto even = every_other<Tag<double>>(point_at, 0);
    const auto odd = every_other<Tag<double>>(point_at, 1);
    return {{hn::InterleaveLower(tag, even, odd)}, {hn::InterleaveUpper(tag, even, odd)}};
#endif
}

HWY_INLINE Xy<Doubles> chosen(hn::Mask<Tag<double>> where, Xy<Doubles> then, Xy<Doubles> otherwise) {
    return {{hn::IfThenElse(where, then.x.raw, otherwise.x.raw)},
            {hn::IfThenElse(where, then.y.raw, otherwise.y.raw)}};
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
