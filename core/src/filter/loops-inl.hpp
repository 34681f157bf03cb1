// Polygons of one ring and a few edges, in floats. All edges are tried, since a wrong guess at a branch costs
// more than a tree of them would save.
#if defined(GRAZE_FILTER_LOOPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_LOOPS_INL
#undef GRAZE_FILTER_LOOPS_INL
#else
#define GRAZE_FILTER_LOOPS_INL
#endif

#include "core/src/filter/figures-inl.hpp"
#include "core/src/filter/leaves-inl.hpp"
#include "core/src/filter/ray-inl.hpp"
#include "core/src/filter/small_hull.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// A point of either form, in either frame. In units of 2⁻²⁴ of the extent, the placement is off by 1, and
/// rounding the point, the rotor and the shift, the turn's products and the sums add less than 7.
inline constexpr ErrorBound float_number{1 + 0x1p-20, 8 * exact::unit_roundoff};
inline constexpr Xy<ErrorBound> float_point{float_number, float_number};

/// `ErrorBound` counts roundings of doubles, and those of floats are so much larger.
inline constexpr double in_floats = 0x1p29;

HWY_INLINE float loop_bound(ErrorBound worst_case, const Placement& at) {
    return static_cast<float>(worst_case.safe_distance() * in_floats * at.extent * at.extent);
}

HWY_INLINE float crossing_bound(const Placement& at) {
    constexpr ErrorBound worst_case =
        edges_cross(make_edge(float_point, float_point), make_edge(float_point, float_point));
    return loop_bound(worst_case, at);
}

HWY_INLINE Xy<Lanes<float>> corners(const Loop& loop, std::size_t first) {
    return load(loop.x, loop.y, first);
}

HWY_INLINE EdgeOf<Lanes<float>> load_edges(const Loop& loop, std::size_t first) {
    return make_edge(corners(loop, first), corners(loop, first + 1));
}

HWY_INLINE RayCount cast_ray(const Loop& loop, Xy<float> origin, const Placement& at) {
    constexpr ErrorBound worst_case = off_edge(float_point - float_point, float_point - float_point);
    exact::count(&exact::Counts::pieces, loop.edges);
    RayCount count;
    for (std::size_t i = 0; i < loop.edges; i += width<float>)
        count.add(corners(loop, i) - all(origin), corners(loop, i + 1) - all(origin),
                  loop_bound(worst_case, at));
    return count;
}

/// `crossings` has the value of `edges_cross` for every two edges. If no two cross, one point of each shape
/// tells whether the other holds it.
template <class... Rays>
HWY_INLINE FilterResult result_of(const Signs& crossings, const Rays&... rays) {
    const int inside = (static_cast<int>(rays.surely_inside()) | ...);
    const int outside = (static_cast<int>(rays.surely_outside()) & ...);
    return result_of((static_cast<int>(crossings.any_positive()) | inside) != 0,
                     (static_cast<int>(crossings.all_negative()) & outside) != 0);
}

HWY_INLINE bool out_of_reach(double radius_a, double radius_b, const Placement& at) {
    const bool apart = test(DiscForm{radius_a}, DiscForm{radius_b}, at) == FilterResult::miss;
    exact::count(&exact::Counts::outer_misses, apart ? 1 : 0);
    return apart;
}

HWY_INLINE FilterResult test(const LoopForm& form, PointForm /*point*/, const Placement& at) {
    const RayCount ray = cast_ray(*form.loop, floats(xy(at.shift)), at);
    return result_of(ray.surely_inside(), ray.surely_outside());
}

HWY_INLINE FilterResult test(const LoopForm& form, const SegmentForm& segment, const Placement& at) {
    const Loop& loop = *form.loop;
    exact::count(&exact::Counts::pieces, loop.edges);
    const EdgeOf<float> other{floats(turned(xy(segment.half), xy(at.rotor)) * 2.0),
                              floats(xy(at.shift) * 2.0)};
    Signs crossings(crossing_bound(at));
    for (std::size_t i = 0; i < loop.edges; i += width<float>)
        crossings.add(edges_cross(load_edges(loop, i), all(other)));
    return result_of(crossings, cast_ray(loop, floats(xy(at.shift)), at));
}

/// Spare lanes are edges of no length.
class LoopEdges {
public:
    HWY_INLINE void set(std::size_t first, const EdgeOf<Lanes<float>>& edges) {
        store(edges.way.x, way_x_, first);
        store(edges.way.y, way_y_, first);
        store(edges.middles.x, middles_x_, first);
        store(edges.middles.y, middles_y_, first);
    }

    HWY_INLINE EdgeOf<Lanes<float>> from(std::size_t first) const {
        return {load(way_x_, way_y_, first), load(middles_x_, middles_y_, first)};
    }

    HWY_INLINE EdgeOf<Lanes<float>> only(std::size_t i) const {
        return all(EdgeOf<float>{{way_x_[i], way_y_[i]}, {middles_x_[i], middles_y_[i]}});
    }

private:
    std::array<float, Loop::most_edges> way_x_, way_y_, middles_x_, middles_y_;
};

/// By how much an edge stays outside a box about the origin, times two.
template <class N>
HWY_INLINE constexpr N outside_box(const EdgeOf<N>& edge, Xy<N> half) {
    return greater(magnitude(edge.middles.x) - magnitude(edge.way.x) - (half.x + half.x),
                   magnitude(edge.middles.y) - magnitude(edge.way.y) - (half.y + half.y));
}

/// Carries the edges of the second loop into the frame of the first. Returns those that may enter its box.
HWY_INLINE Bits carry_edges(const Loop& first, const Loop& second, const Placement& at, LoopEdges& carried) {
    constexpr ErrorBound worst_case = outside_box(make_edge(float_point, float_point), float_point);
    const Lanes<float> bound = all(static_cast<float>(worst_case.safe_distance() * in_floats * at.extent));
    const auto rotor = all(floats(xy(at.rotor)));
    const auto shift = all(floats(xy(at.shift)));
    Bits outside = 0;
    for (std::size_t i = 0; i < second.edges; i += width<float>) {
        const auto edges = make_edge(turned(corners(second, i), rotor) + shift,
                                     turned(corners(second, i + 1), rotor) + shift);
        carried.set(i, edges);
        outside |= (outside_box(edges, all(xy(first.half))) > bound) << i;
    }
    return first_bits(second.edges) & ~outside;
}

HWY_INLINE RayCount ray_from_start(const Loop& area, const Loop& other, const Placement& at) {
    return cast_ray(area, floats(carried(Vector{other.x[0], other.y[0]}, at)), at);
}

HWY_INLINE FilterResult test(const Loop& first, const Loop& second, const Placement& at) {
    if (out_of_reach(first.radius, second.radius, at)) return FilterResult::miss;
    LoopEdges own;
    LoopEdges other;
    for (std::size_t i = 0; i < first.edges; i += width<float>) own.set(i, load_edges(first, i));
    Signs crossings(crossing_bound(at));
    for (Bits near = carry_edges(first, second, at, other); near != 0; near &= near - 1) {
        exact::count(&exact::Counts::pieces, first.edges);
        const EdgeOf<Lanes<float>> edge = other.only(static_cast<std::size_t>(std::countr_zero(near)));
        for (std::size_t i = 0; i < first.edges; i += width<float>)
            crossings.add(edges_cross(own.from(i), edge));
    }
    return result_of(crossings, ray_from_start(first, second, at),
                     ray_from_start(second, first, at.reversed()));
}

/// The same with branches, for loops that are likely to touch. The exact test decides what floats cannot.
inline FilterResult test(const Loop& first, const Loop& second, const Placement& at,
                         ExactEdgeTest& exact_test) {
    constexpr ErrorBound worst_case =
        edges_meet(make_edge(float_point, float_point), make_edge(float_point, float_point));
    const Lanes<float> bound = all(loop_bound(worst_case, at));
    LoopEdges other;
    for (Bits near = carry_edges(first, second, at, other); near != 0; near &= near - 1) {
        exact::count(&exact::Counts::pieces, first.edges);
        const auto j = static_cast<std::uint32_t>(std::countr_zero(near));
        Bits apart = 0;
        for (std::size_t i = 0; i < first.edges; i += width<float>) {
            const Lanes<float> meeting = edges_meet(load_edges(first, i), other.only(j));
            if ((meeting > bound) != 0) return FilterResult::hit;
            apart |= (meeting < -bound) << i;
        }
        for (Bits doubts = first_bits(first.edges) & ~apart; doubts != 0; doubts &= doubts - 1) {
            if (exact_test.edges_intersect(static_cast<std::uint32_t>(std::countr_zero(doubts)), j))
                return FilterResult::closures_hit;
        }
    }
    const Signs no_crossings(0);
    return result_of(no_crossings, ray_from_start(first, second, at),
                     ray_from_start(second, first, at.reversed()));
}

HWY_INLINE const Loop& loop_of(const LoopForm& form) { return *form.loop; }
HWY_INLINE HullLoop loop_of(const ConvexForm& convex) { return HullLoop(convex.hull); }

template <class Kind>
concept HasLoop = requires(const Kind& kind) {
    loop_of(kind);
};

template <HasLoop Second>
HWY_INLINE FilterResult test(const LoopForm& first, const Second& second, const Placement& at) {
    return test(loop_of(first), loop_of(second), at);
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
