// Whether a corner of one segment or small convex polygon is within a distance of the other's boundary. The
// placement's extent and span include the distance.
//
// For polygons the errors are those of a disc (convex-inl.hpp), which come to 15 units. Carrying a rounded
// corner in floats adds 6 to its centre. Seen from a segment, a corner's two legs are off by 9 and 7, so 12,
// and the squares add 5. Both are well within `convex_bound`.
#if defined(GRAZE_FILTER_NEAR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_NEAR_INL
#undef GRAZE_FILTER_NEAR_INL
#else
#define GRAZE_FILTER_NEAR_INL
#endif

#include "core/src/filter/convex-inl.hpp"
#include "core/src/filter/figures-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// `other` is at the placement.
HWY_INLINE double ends_reach(const SegmentForm& own, const SegmentForm& other, const Placement& at,
                             double distance) {
    const Xy<double> half = turned(xy(other.half), xy(at.rotor));
    return greater(reaches_segment({xy(at.shift) - half, distance}, xy(own.unit), own.half_length),
                   reaches_segment({xy(at.shift) + half, distance}, xy(own.unit), own.half_length));
}

HWY_INLINE FilterResult test_corners(const SegmentForm& a, const SegmentForm& b, const Placement& at,
                                     double distance) {
    constexpr ErrorBound worst_case = reaches_segment(any_circle, any_point, any_number);
    const double value = greater(ends_reach(a, b, at, distance), ends_reach(b, a, at.reversed(), distance));
    return result_of(value, quadratic_bound(worst_case, at));
}

HWY_INLINE FilterResult result_of(const Nearest& nearest, const Placement& at, double distance) {
    return result_of(nearest.is_below(distance, convex_bound(at)),
                     nearest.is_above(distance, convex_bound(at)));
}

HWY_INLINE FilterResult test_corners(const ConvexForm& convex, const SegmentForm& segment,
                                     const Placement& at, double distance) {
    const Hull& hull = convex.hull;
    exact::count(&exact::Counts::pieces, 3 * hull.edges - 1);
    const auto start = all(floats(carried(-segment.half, at)));
    const auto end = all(floats(carried(segment.half, at)));
    const auto middle = all(floats(xy(at.shift)));
    const auto unit = all(floats(turned(xy(segment.unit), xy(at.rotor))));
    const Lanes<float> half_length = all(static_cast<float>(segment.half_length));
    Nearest nearest;
    for (std::size_t i = 0; i < hull.edges; i += width<float>) {
        const EdgeLanes edges(hull, i);
        nearest.add(edges.way_to(start));
        nearest.add(edges.way_to(end));
        const auto seen = seen_along(edges.corner() - middle, unit);
        nearest.add({greater(magnitude(seen.x) - half_length, all(0.0F)), seen.y});
    }
    return result_of(nearest, at, distance);
}

/// `other` is at the placement.
HWY_INLINE void add_corners(Nearest& nearest, const Hull& own, const Hull& other, const Placement& at) {
    const auto rotor = all(floats(xy(at.rotor)));
    const auto shift = all(floats(xy(at.shift)));
    for (std::size_t i = 0; i < own.edges; i += width<float>) {
        const EdgeLanes edges(own, i);
        for (std::size_t k = 0; k < other.edges; ++k) {
            const auto corner = all(xy(other.corner(k)));
            nearest.add(edges.way_to(turned(corner, rotor) + shift));
        }
    }
}

HWY_INLINE FilterResult test_corners(const ConvexForm& a, const ConvexForm& b, const Placement& at,
                                     double distance) {
    exact::count(&exact::Counts::pieces, 2 * a.hull.edges * b.hull.edges - 1);
    Nearest nearest;
    add_corners(nearest, a.hull, b.hull, at);
    add_corners(nearest, b.hull, a.hull, at.reversed());
    return result_of(nearest, at, distance);
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
