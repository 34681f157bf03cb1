// Points, discs, segments, arcs and sectors against each other: one formula and one bound a test.
#if defined(GRAZE_FAST_FIGURES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FAST_FIGURES_INL
#undef GRAZE_FAST_FIGURES_INL
#else
#define GRAZE_FAST_FIGURES_INL
#endif

#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::fast::HWY_NAMESPACE {

HWY_INLINE Verdict test(const DiscForm& a, const DiscForm& b, const Placement& at) {
    constexpr Worst worst = discs_overlap(any_round, any_round);
    return verdict_of(discs_overlap(carried(b, at), own(a)), quadratic_bound(worst, at));
}

HWY_INLINE Verdict test(const DiscForm& disc, PointForm /*point*/, const Placement& at) {
    return test(disc, DiscForm{}, at);
}

HWY_INLINE Verdict test(PointForm /*a*/, PointForm /*b*/, const Placement& at) {
    return test(DiscForm{}, DiscForm{}, at);
}

/// Measured along the segment and across it, the nearest point needs no cases.
template <class N>
HWY_INLINE constexpr N reaches_segment(const Round<N>& disc, Xy<N> unit, N half_length) {
    const Xy<N> seen = seen_along(disc.center, unit);
    const Xy<N> gap{greater(magnitude(seen.x), half_length) - half_length, seen.y};
    return mul_sub(disc.radius, disc.radius, dot(gap, gap));
}

HWY_INLINE Verdict test(const SegmentForm& segment, const DiscForm& disc, const Placement& at) {
    constexpr Worst worst = reaches_segment(any_round, any_point, any_number);
    const double value = reaches_segment(carried(disc, at), xy(segment.unit), segment.half_length);
    return verdict_of(value, quadratic_bound(worst, at));
}

HWY_INLINE Verdict test(const SegmentForm& segment, PointForm /*point*/, const Placement& at) {
    return test(segment, DiscForm{}, at);
}

HWY_INLINE Verdict test(const SegmentForm& a, const SegmentForm& b, const Placement& at) {
    constexpr Worst worst = lesser(segments_cross(any_point, any_point, any_point),
                                   segments_abreast(any_point, any_point, any_point));
    const double bound = quadratic_bound(worst, at);
    const Xy<double> half_b = turned(xy(b.half), xy(at.rotor));
    const Verdict verdict = verdict_of(segments_cross(xy(a.half), half_b, xy(at.shift)), bound);
    if (HWY_LIKELY(verdict != Verdict::unsure)) return verdict;
    return segments_abreast(xy(a.half), half_b, xy(at.shift)) < -bound ? Verdict::miss : Verdict::unsure;
}

HWY_INLINE Verdict test(const ArcForm& arc, PointForm /*point*/, const Placement& at) {
    constexpr Worst worst = on_arc(any_point, any_bow);
    const Shrunk see(at);
    return verdict_of(on_arc(see(xy(at.shift)), see(own(arc))), see.bound(worst));
}

HWY_INLINE Verdict test(const ArcForm& arc, const DiscForm& disc, const Placement& at) {
    constexpr Worst worst = arc_in_disc(any_bow, any_round);
    const Shrunk see(at);
    return verdict_of(arc_in_disc(see(own(arc)), see(carried(disc, at))), see.bound(worst));
}

HWY_INLINE Verdict test(const ArcForm& arc, const SegmentForm& segment, const Placement& at) {
    constexpr Worst worst = segment_crosses_arc(any_point, any_point, any_bow);
    const Shrunk see(at);
    const Xy<double> half = turned(xy(segment.half), xy(at.rotor));
    const double value =
        segment_crosses_arc(see(xy(at.shift) - half), see(xy(at.shift) + half), see(own(arc)));
    return verdict_of(value, see.bound(worst));
}

HWY_INLINE Verdict test(const ArcForm& a, const ArcForm& b, const Placement& at) {
    constexpr Worst worst = arcs_cross(any_bow, any_bow);
    const Shrunk see(at);
    return verdict_of(arcs_cross(see(own(a)), see(carried(b, at))), see.bound(worst));
}

HWY_INLINE Verdict test(const SectorForm& sector, PointForm /*point*/, const Placement& at) {
    constexpr Worst worst = in_sector(any_point, any_bow);
    const Shrunk see(at);
    return verdict_of(in_sector(see(xy(at.shift)), see(own(sector.rim))), see.bound(worst));
}

HWY_INLINE Verdict test(const SectorForm& sector, const DiscForm& disc, const Placement& at) {
    constexpr Worst worst = sector_in_disc(any_bow, any_round);
    const Shrunk see(at);
    return verdict_of(sector_in_disc(see(own(sector.rim)), see(carried(disc, at))), see.bound(worst));
}

HWY_INLINE Verdict test(const SectorForm& sector, const SegmentForm& segment, const Placement& at) {
    constexpr Worst worst = segment_in_sector(any_point, any_point, any_bow);
    const Shrunk see(at);
    const Xy<double> half = turned(xy(segment.half), xy(at.rotor));
    const double value =
        segment_in_sector(see(xy(at.shift) - half), see(xy(at.shift) + half), see(own(sector.rim)));
    return verdict_of(value, see.bound(worst));
}

HWY_INLINE Verdict test(const SectorForm& sector, const ArcForm& arc, const Placement& at) {
    constexpr Worst worst = arc_in_sector(any_bow, any_bow);
    const Shrunk see(at);
    return verdict_of(arc_in_sector(see(carried(arc, at)), see(own(sector.rim))), see.bound(worst));
}

HWY_INLINE Verdict test(const SectorForm& a, const SectorForm& b, const Placement& at) {
    constexpr Worst worst = sectors_overlap(any_bow, any_bow);
    const Shrunk see(at);
    return verdict_of(sectors_overlap(see(own(a.rim)), see(carried(b.rim, at))), see.bound(worst));
}

}  // namespace graze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
