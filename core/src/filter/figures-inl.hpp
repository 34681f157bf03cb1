// Points, discs, segments, arcs and sectors against each other: one formula and one bound a test.
#if defined(GRAZE_FILTER_FIGURES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_FIGURES_INL
#undef GRAZE_FILTER_FIGURES_INL
#else
#define GRAZE_FILTER_FIGURES_INL
#endif

#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

HWY_INLINE FilterResult test(const DiscForm& a, const DiscForm& b, const Placement& at) {
    constexpr ErrorBound worst_case = discs_overlap(any_circle, any_circle);
    return result_of(discs_overlap(carried(b, at), own(a)), quadratic_bound(worst_case, at));
}

HWY_INLINE FilterResult test(const DiscForm& disc, PointForm /*point*/, const Placement& at) {
    return test(disc, DiscForm{}, at);
}

HWY_INLINE FilterResult test(PointForm /*a*/, PointForm /*b*/, const Placement& at) {
    return test(DiscForm{}, DiscForm{}, at);
}

/// Measured along the segment and across it, the nearest point needs no cases.
template <class N>
HWY_INLINE constexpr N reaches_segment(const CircleOf<N>& disc, Xy<N> unit, N half_length) {
    const Xy<N> seen = seen_along(disc.center, unit);
    const Xy<N> gap{greater(magnitude(seen.x), half_length) - half_length, seen.y};
    return mul_sub(disc.radius, disc.radius, dot(gap, gap));
}

HWY_INLINE FilterResult test(const SegmentForm& segment, const DiscForm& disc, const Placement& at) {
    constexpr ErrorBound worst_case = reaches_segment(any_circle, any_point, any_number);
    const double value = reaches_segment(carried(disc, at), xy(segment.unit), segment.half_length);
    return result_of(value, quadratic_bound(worst_case, at));
}

HWY_INLINE FilterResult test(const SegmentForm& segment, PointForm /*point*/, const Placement& at) {
    return test(segment, DiscForm{}, at);
}

HWY_INLINE FilterResult test(const SegmentForm& a, const SegmentForm& b, const Placement& at) {
    constexpr ErrorBound worst_case = lesser(segments_cross(any_point, any_point, any_point),
                                             segments_abreast(any_point, any_point, any_point));
    const double bound = quadratic_bound(worst_case, at);
    const Xy<double> half_b = turned(xy(b.half), xy(at.rotor));
    const FilterResult result = result_of(segments_cross(xy(a.half), half_b, xy(at.shift)), bound);
    if (HWY_LIKELY(result != FilterResult::unsure)) return result;
    return segments_abreast(xy(a.half), half_b, xy(at.shift)) < -bound ? FilterResult::miss
                                                                       : FilterResult::unsure;
}

HWY_INLINE FilterResult test(const ArcForm& arc, PointForm /*point*/, const Placement& at) {
    constexpr ErrorBound worst_case = on_arc(any_point, any_arc);
    const UnitScale scaled(at);
    return result_of(on_arc(scaled(xy(at.shift)), scaled(own(arc))), scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const ArcForm& arc, const DiscForm& disc, const Placement& at) {
    constexpr ErrorBound worst_case = arc_in_disc(any_arc, any_circle);
    const UnitScale scaled(at);
    return result_of(arc_in_disc(scaled(own(arc)), scaled(carried(disc, at))), scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const ArcForm& arc, const SegmentForm& segment, const Placement& at) {
    constexpr ErrorBound worst_case = segment_crosses_arc(any_point, any_point, any_arc);
    const UnitScale scaled(at);
    const Xy<double> half = turned(xy(segment.half), xy(at.rotor));
    const double value =
        segment_crosses_arc(scaled(xy(at.shift) - half), scaled(xy(at.shift) + half), scaled(own(arc)));
    return result_of(value, scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const ArcForm& a, const ArcForm& b, const Placement& at) {
    constexpr ErrorBound worst_case = arcs_cross(any_arc, any_arc);
    const UnitScale scaled(at);
    return result_of(arcs_cross(scaled(own(a)), scaled(carried(b, at))), scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const SectorForm& sector, PointForm /*point*/, const Placement& at) {
    constexpr ErrorBound worst_case = in_sector(any_point, any_arc);
    const UnitScale scaled(at);
    return result_of(in_sector(scaled(xy(at.shift)), scaled(own(sector.rim))), scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const SectorForm& sector, const DiscForm& disc, const Placement& at) {
    constexpr ErrorBound worst_case = sector_in_disc(any_arc, any_circle);
    const UnitScale scaled(at);
    return result_of(sector_in_disc(scaled(own(sector.rim)), scaled(carried(disc, at))),
                     scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const SectorForm& sector, const SegmentForm& segment, const Placement& at) {
    constexpr ErrorBound worst_case = segment_in_sector(any_point, any_point, any_arc);
    const UnitScale scaled(at);
    const Xy<double> half = turned(xy(segment.half), xy(at.rotor));
    const double value =
        segment_in_sector(scaled(xy(at.shift) - half), scaled(xy(at.shift) + half), scaled(own(sector.rim)));
    return result_of(value, scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const SectorForm& sector, const ArcForm& arc, const Placement& at) {
    constexpr ErrorBound worst_case = arc_in_sector(any_arc, any_arc);
    const UnitScale scaled(at);
    return result_of(arc_in_sector(scaled(carried(arc, at)), scaled(own(sector.rim))),
                     scaled.bound(worst_case));
}

HWY_INLINE FilterResult test(const SectorForm& a, const SectorForm& b, const Placement& at) {
    constexpr ErrorBound worst_case = sectors_overlap(any_arc, any_arc);
    const UnitScale scaled(at);
    return result_of(sectors_overlap(scaled(own(a.rim)), scaled(carried(b.rim, at))),
                     scaled.bound(worst_case));
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
