// A small convex polygon against an arc or a sector, in floats, an edge a lane.
//
// Each edge sees the arc in its own frame, where it runs along the y axis with its middle at the origin. No
// term there is of more than degree 2, so floats leave little unsure. Lengths are in units of the extent.
#if defined(GRAZE_FILTER_CONVEX_ARC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_CONVEX_ARC_INL
#undef GRAZE_FILTER_CONVEX_ARC_INL
#else
#define GRAZE_FILTER_CONVEX_ARC_INL
#endif

#include "core/src/filter/convex-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

template <class N>
struct HullEdge {
    Xy<N> normal;
    Xy<N> middle;  ///< Along the normal, and across it.
    N half_length;
};

/// What an edge tells of an arc, or of the sector under it.
template <class N>
struct EdgeView {
    N meets;   ///< Positive if the two meet.
    N beyond;  ///< How far the arc's start is outside the edge's line.
};

/// For an edge and a spoke in the edge's frame. Each must reach across the other's line.
template <class N>
HWY_INLINE constexpr N edge_crosses_spoke(N half_length, Xy<N> center, Xy<N> spoke) {
    return lesser(magnitude(spoke.x) - magnitude(center.x + center.x + spoke.x),
                  mul_sub(half_length, magnitude(spoke.x), magnitude(cross(spoke, center))));
}

template <bool IsSector, class N>
HWY_INLINE constexpr EdgeView<N> view_from(const HullEdge<N>& edge, const ArcOf<N>& arc) {
    const Xy<N> center = seen_along(arc.circle.center, edge.normal) - edge.middle;
    const Xy<N> start = seen_along(arc.start, edge.normal);
    const Xy<N> end = seen_along(arc.end, edge.normal);
    const N radius = arc.circle.radius;
    const N room = mul_sub(radius, radius, center.x * center.x);
    const Xy<N> to_a{-center.x, -edge.half_length - center.y};
    const N to_b = edge.half_length - center.y;
    const N a_in = room - to_a.y * to_a.y;
    const N through = lesser(radius - magnitude(center.x), lesser(-to_a.y, to_b));
    const N beyond = center.x + start.x;
    const N rim = crosses_arc(a_in, room - to_b * to_b, through, -beyond, center.x + end.x,
                              -mul_add(center.x, dot(edge.normal, arc.middle), arc.chord));
    if (!IsSector) return {rim, beyond};
    const N corner_inside = lesser(a_in, two_of(cross(start, to_a), cross(to_a, end), arc.reflex));
    const N spokes = greater(edge_crosses_spoke(edge.half_length, center, start),
                             edge_crosses_spoke(edge.half_length, center, end));
    return {greater(rim, greater(corner_inside, spokes)), beyond};
}

/// In units of a float's rounding, an input is off by 1 from the placement, 1 from becoming a float and 2
/// from being scaled. ErrorBound counts in those of a double, and errors grow in proportion.
template <bool IsSector>
constexpr float edge_view_bound() {
    constexpr ErrorBound number{any_number.magnitude, 4.5 * exact::unit_roundoff};
    constexpr Xy<ErrorBound> point{number, number};
    const auto [meets, beyond] = view_from<IsSector, ErrorBound>(
        {point, point, number}, {{point, number}, point, point, point, number + number, number});
    return static_cast<float>(greater(meets, beyond).safe_distance() * 0x1p29);
}

/// They hit if an edge meets the other shape, or else if that starts inside.
template <bool IsSector>
HWY_INLINE FilterResult test_edges(const Hull& hull, const ArcForm& form, const Placement& at) {
    exact::count(&exact::Counts::pieces, hull.edges - 1);
    const UnitScale scaled(at);
    const ArcOf<double> placed = scaled(carried(form, at));
    const ArcOf<Lanes<float>> arc{
        {all(floats(placed.circle.center)), all(static_cast<float>(placed.circle.radius))},
        all(floats(placed.start)),
        all(floats(placed.end)),
        all(floats(placed.middle)),
        all(static_cast<float>(placed.chord)),
        all(static_cast<float>(placed.reflex))};
    const Lanes<float> factor = all(static_cast<float>(scaled.factor()));
    constexpr float bound = edge_view_bound<IsSector>();
    Signs meets(bound);
    Signs gaps(bound);
    for (std::size_t i = 0; i < hull.edges; i += width<float>) {
        const EdgeLanes edges(hull, i);
        const Xy<Lanes<float>> middle{edges.offset(), edges.middle()};
        const EdgeView<Lanes<float>> view = view_from<IsSector, Lanes<float>>(
            {edges.normal(), middle * factor, edges.half_length() * factor}, arc);
        meets.add(view.meets);
        gaps.add(view.beyond);
    }
    return result_of((static_cast<int>(meets.any_positive()) | static_cast<int>(gaps.all_negative())) != 0,
                     (static_cast<int>(meets.all_negative()) & static_cast<int>(gaps.any_positive())) != 0);
}

HWY_INLINE FilterResult test(const ConvexForm& convex, const ArcForm& arc, const Placement& at) {
    return test_edges<false>(convex.hull, arc, at);
}

HWY_INLINE FilterResult test(const ConvexForm& convex, const SectorForm& sector, const Placement& at) {
    return test_edges<true>(convex.hull, sector.rim, at);
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
