// The tests of points, segments and curves, each as one number that is positive for a hit.
//
// `lesser` is "and" and `greater` is "or", so there is no branch, and the number is off by no more than its
// worst term. A formula need only be right where no term is zero. Beyond its error bound it keeps its sign
// for all shapes nearby; a limit of hits is a hit, and a touch can always be nudged into a crossing.
#if defined(GRAZE_FILTER_FORMULAS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_FORMULAS_INL
#undef GRAZE_FILTER_FORMULAS_INL
#else
#define GRAZE_FILTER_FORMULAS_INL
#endif

#include "core/src/filter/xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

template <class N>
struct CircleOf {
    Xy<N> center;
    N radius;
};

/// As ArcForm.
template <class N>
struct ArcOf {
    CircleOf<N> circle;
    Xy<N> start;
    Xy<N> end;
    Xy<N> middle;
    N chord;
    N reflex;
};

template <class N>
HWY_INLINE constexpr N two_of(N a, N b, N c) {
    return greater(lesser(a, b), lesser(greater(a, b), c));
}

template <class N>
HWY_INLINE constexpr N in_disc(Xy<N> point, const CircleOf<N>& disc) {
    const Xy<N> offset = point - disc.center;
    return mul_sub(disc.radius, disc.radius, dot(offset, offset));
}

template <class N>
HWY_INLINE constexpr N in_wedge(Xy<N> point, const ArcOf<N>& arc) {
    const Xy<N> offset = point - arc.circle.center;
    return two_of(cross(arc.start, offset), cross(offset, arc.end), arc.reflex);
}

template <class N>
HWY_INLINE constexpr N in_sector(Xy<N> point, const ArcOf<N>& rim) {
    return lesser(in_disc(point, rim.circle), in_wedge(point, rim));
}

/// Never positive.
template <class N>
HWY_INLINE constexpr N on_arc(Xy<N> point, const ArcOf<N>& arc) {
    return lesser(-magnitude(in_disc(point, arc.circle)), in_wedge(point, arc));
}

/// Two segments, by their halves and the way between their middles. Each must reach across the other's line.
template <class N>
HWY_INLINE constexpr N segments_cross(Xy<N> a, Xy<N> b, Xy<N> between) {
    return magnitude(cross(a, b)) - greater(magnitude(cross(a, between)), magnitude(cross(b, between)));
}

/// Negative if one segment ends before the other begins, which parts those on one line.
template <class N>
HWY_INLINE constexpr N segments_abreast(Xy<N> a, Xy<N> b, Xy<N> between) {
    return magnitude(dot(a, b)) +
           lesser(dot(a, a) - magnitude(dot(a, between)), dot(b, b) - magnitude(dot(b, between)));
}

/// The segment's line cuts the circle, and comes nearest to its centre between the ends.
template <class N>
HWY_INLINE constexpr N cuts_between(Xy<N> a, Xy<N> b, const CircleOf<N>& circle) {
    const Xy<N> way = b - a;
    const N aside = cross(way, a - circle.center);
    const N cuts = mul_sub(circle.radius * circle.radius, dot(way, way), aside * aside);
    return lesser(cuts, lesser(-dot(way, a - circle.center), dot(way, b - circle.center)));
}

template <class N>
HWY_INLINE constexpr N segment_in_disc(Xy<N> a, Xy<N> b, const CircleOf<N>& disc) {
    return greater(greater(in_disc(a, disc), in_disc(b, disc)), cuts_between(a, b, disc));
}

/// An arc from the left of a line to its right passes where the line enters the circle, and one the other way
/// where it leaves. One with both ends on one side passes both points or neither, as the line's foot tells.
template <class N>
HWY_INLINE constexpr N crosses_arc(N a_in, N b_in, N through, N start_left, N end_right, N foot_under_arc) {
    const N enters = lesser(-a_in, greater(b_in, through));
    const N leaves = lesser(-b_in, greater(a_in, through));
    return greater(lesser(enters, two_of(start_left, end_right, foot_under_arc)),
                   lesser(leaves, two_of(-start_left, -end_right, foot_under_arc)));
}

template <class N>
HWY_INLINE constexpr N segment_crosses_arc(Xy<N> a, Xy<N> b, const ArcOf<N>& arc) {
    const Xy<N> way = b - a;
    const N aside = cross(way, a - arc.circle.center);
    return crosses_arc(in_disc(a, arc.circle), in_disc(b, arc.circle), cuts_between(a, b, arc.circle),
                       cross(way, arc.start) - aside, aside - cross(way, arc.end),
                       mul_sub(aside, cross(way, arc.middle), arc.chord * dot(way, way)));
}

template <class N>
HWY_INLINE constexpr N segment_crosses_spoke(Xy<N> a, Xy<N> b, Xy<N> center, Xy<N> spoke) {
    return segments_cross(b - a, spoke, (a - center) + (b - center) - spoke);
}

template <class N>
HWY_INLINE constexpr N segment_in_sector(Xy<N> a, Xy<N> b, const ArcOf<N>& rim) {
    const N spokes = greater(segment_crosses_spoke(a, b, rim.circle.center, rim.start),
                             segment_crosses_spoke(a, b, rim.circle.center, rim.end));
    return greater(greater(in_sector(a, rim), spokes), segment_crosses_arc(a, b, rim));
}

/// Twice the way from the centre of `own` to the common chord, times that between the centres.
template <class N>
HWY_INLINE constexpr N to_common_chord(const CircleOf<N>& own, const CircleOf<N>& other) {
    return mul_sub(own.radius, own.radius, in_disc(own.center, other));
}

template <class N>
HWY_INLINE constexpr N rims_cross(const CircleOf<N>& a, const CircleOf<N>& b) {
    const Xy<N> between = b.center - a.center;
    const N diameter = a.radius + a.radius;
    const N chord = to_common_chord(a, b);
    return mul_sub(diameter * diameter, dot(between, between), chord * chord);
}

template <class N>
struct EntryAndExit {
    N entry;
    N exit;
};

/// Whether an arc passes the points where its circle enters and leaves a disc. As for a line, its ends tell,
/// or else the middle of the common chord.
template <class N>
HWY_INLINE constexpr EntryAndExit<N> passes(const ArcOf<N>& arc, const CircleOf<N>& disc) {
    const Xy<N> between = disc.center - arc.circle.center;
    const N starts_in = in_disc(arc.circle.center + arc.start, disc);
    const N ends_in = in_disc(arc.circle.center + arc.end, disc);
    const N foot_under_arc = mul_sub(to_common_chord(arc.circle, disc), dot(between, arc.middle),
                                     (arc.chord + arc.chord) * dot(between, between));
    return {two_of(-starts_in, ends_in, foot_under_arc), two_of(starts_in, -ends_in, foot_under_arc)};
}

/// Where one circle enters the other's disc, the other leaves its.
template <class N>
HWY_INLINE constexpr N arcs_cross(const ArcOf<N>& a, const ArcOf<N>& b) {
    const EntryAndExit<N> of_a = passes(a, b.circle);
    const EntryAndExit<N> of_b = passes(b, a.circle);
    return lesser(rims_cross(a.circle, b.circle),
                  greater(lesser(of_a.entry, of_b.exit), lesser(of_a.exit, of_b.entry)));
}

/// The arc's point nearest the disc's centre is an end, or else lies in the direction of that centre.
template <class N>
HWY_INLINE constexpr N arc_in_disc(const ArcOf<N>& arc, const CircleOf<N>& disc) {
    const Xy<N> center = arc.circle.center;
    const N ends = greater(in_disc(center + arc.start, disc), in_disc(center + arc.end, disc));
    return greater(ends, lesser(in_wedge(disc.center, arc), rims_cross(arc.circle, disc)));
}

template <class N>
HWY_INLINE constexpr N discs_overlap(const CircleOf<N>& a, const CircleOf<N>& b) {
    return in_disc(a.center, CircleOf<N>{b.center, a.radius + b.radius});
}

template <class N>
HWY_INLINE constexpr N sector_in_disc(const ArcOf<N>& rim, const CircleOf<N>& disc) {
    const Xy<N> center = rim.circle.center;
    const N spokes = greater(segment_in_disc(center, center + rim.start, disc),
                             segment_in_disc(center, center + rim.end, disc));
    return greater(spokes, lesser(in_wedge(disc.center, rim), discs_overlap(rim.circle, disc)));
}

template <class N>
HWY_INLINE constexpr N arc_crosses_sector(const ArcOf<N>& arc, const ArcOf<N>& rim) {
    const Xy<N> center = rim.circle.center;
    const N spokes = greater(segment_crosses_arc(center, center + rim.start, arc),
                             segment_crosses_arc(center, center + rim.end, arc));
    return greater(spokes, arcs_cross(arc, rim));
}

template <class N>
HWY_INLINE constexpr N arc_in_sector(const ArcOf<N>& arc, const ArcOf<N>& rim) {
    return greater(in_sector(arc.circle.center + arc.start, rim), arc_crosses_sector(arc, rim));
}

template <class N>
HWY_INLINE constexpr N sectors_overlap(const ArcOf<N>& a, const ArcOf<N>& b) {
    const Xy<N> center = b.circle.center;
    const N spokes =
        greater(segment_in_sector(center, center + b.start, a), segment_in_sector(center, center + b.end, a));
    return greater(greater(in_sector(a.circle.center, b), spokes), arc_crosses_sector(b, a));
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
