// Convex polygons of up to eight edges, all of which are tested at once.
#if defined(GRAZE_FLOATS_CONVEX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FLOATS_CONVEX_INL
#undef GRAZE_FLOATS_CONVEX_INL
#else
#define GRAZE_FLOATS_CONVEX_INL
#endif

#include <optional>

#include "bench/suites/floats/figures-inl.hpp"
#include "bench/suites/floats/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {

/// How far the point is outside each edge, times that edge's length.
HWY_INLINE Lanes heights(const Convex& convex, Vec point) {
    return cross(point, convex.edges.along) - convex.offsets;
}

/// The same for the lowest corner of `other`, which has the pose `at` in the frame of `convex`.
HWY_INLINE Lanes heights(const Convex& convex, const Convex& other, const Transform& at) {
    const Xy<Lanes> along = turned_back(convex.edges.along, at.axis);
    Lanes lowest = cross(lane_of(other.edges.start, 0), along);
    for (int lane = 1; lane < lane_count; ++lane)
        lowest = least(lowest, cross(lane_of(other.edges.start, lane), along));
    return lowest + heights(convex, at.at);
}

HWY_INLINE bool holds(const Convex& convex, Vec point) { return !any(heights(convex, point) > 0); }

HWY_INLINE bool hits(const Point& point, const Convex& convex) { return holds(convex, point.at); }

HWY_INLINE bool hits(const Segment& segment, const Convex& convex) {
    const Lanes sides = cross(convex.edges.start - segment.start, segment.along);
    const Mask apart =
        least(heights(convex, segment.start), heights(convex, segment.start + segment.along)) > 0;
    return (bits(apart) == 0) & (bits(sides >= 0) != 0) & (bits(sides <= 0) != 0);
}

template <class Figure>
HWY_INLINE bool hits(const Figure& figure, const Convex& convex) {
    const bool is_inside = holds(convex, point_of(figure));
    return any(meets(figure, convex.edges)) | is_inside;
}

/// By separating axes.
HWY_INLINE bool hits(const Convex& a, const Transform& a_in_b, const Convex& b) {
    return !any(most(heights(b, a, a_in_b), heights(a, b, inverse(a_in_b))) > 0);
}

/// The shortest way from one of the edges to one of the corners, in the frame of both.
HWY_INLINE Nearest nearest_corner(const Edge<Lanes>& edges, const Xy<Lanes>& corners) {
    Lanes best = Lanes{} + 1e30F;
    Mask best_corner{};
    for (int lane = 0; lane < lane_count; ++lane) {
        const Lanes distances = squared(offset_from(edges, lane_of(corners, lane)));
        best_corner = distances < best ? Mask{} + lane : best_corner;
        best = least(distances, best);
    }
    const float distance = least(best);
    const int edge = std::countr_zero(bits(best == distance));
    const Vec corner = lane_of(corners, best_corner[edge]);
    return {distance, corner, corner - offset_from(lane_of(edges, edge), corner)};
}

/// Every corner against every edge: in eight lanes that is 16 steps, with no branch.
HWY_INLINE Nearest nearest_points(const Convex& a, const Transform& a_in_b, const Convex& b) {
    const Edge<Lanes> edges = moved(a.edges, a_in_b);
    const Nearest from_a = nearest_corner(b.edges, edges.start);
    const Nearest from_b = nearest_corner(edges, b.edges.start);
    const bool is_from_a = from_a.distance < from_b.distance;
    return {root(least(from_a.distance, from_b.distance)), is_from_a ? from_a.on_a : from_b.on_b,
            is_from_a ? from_a.on_b : from_b.on_a};
}

/// For each edge, the times between which the other shape is below it.
struct Times {
    Lanes entry;
    Lanes exit;
};

HWY_INLINE Times times_below(const Convex& convex, const Lanes& start_heights, Vec slide) {
    const Lanes speeds = cross(convex.edges.along, slide) + 1e-30F;
    const Lanes times = start_heights / speeds;
    return {speeds > 0 ? times : Lanes{}, speeds > 0 ? Lanes{} + 1 : times};
}

/// By separating axes in motion. The slide is that of `a`, in the frame of `b`.
HWY_INLINE std::optional<float> time_of_impact(const Convex& a, const Transform& a_in_b, Vec slide,
                                               const Convex& b) {
    const Times on_b = times_below(b, heights(b, a, a_in_b), slide);
    const Times on_a =
        times_below(a, heights(a, b, inverse(a_in_b)), turned_back(slide * -1.0F, a_in_b.axis));
    const float entry = -least(-most(on_a.entry, on_b.entry));
    return entry <= least(least(on_a.exit, on_b.exit)) ? std::optional(entry) : std::nullopt;
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
