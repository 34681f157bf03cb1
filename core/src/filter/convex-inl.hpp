// Small convex polygons, in floats, an edge a lane and with no early exit.
//
// Every number compared is a distance. In units of 2⁻²⁴ of the extent, the placement is off by 1. A normal
// that has been rounded and turned is off by 5 of its length, so its dot product with a rounded corner or
// shift is off by 8, and the lengths of those add up to the extent at most. An offset and two sums add 3,
// which makes 12 for a gap along a normal. A disc's distance has two such legs with unturned normals (6 and
// 8, so 10), and squaring both it and the radius adds 5.
#if defined(GRAZE_FILTER_CONVEX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_CONVEX_INL
#undef GRAZE_FILTER_CONVEX_INL
#else
#define GRAZE_FILTER_CONVEX_INL
#endif

#include "core/src/base/counts.hpp"
#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// 32 of those units.
HWY_INLINE float convex_bound(const Placement& at) { return static_cast<float>(at.extent * 0x1p-19); }

/// The edges of a hull from number `first` on. A vector that is wider than the blocks that are left has the
/// last one twice.
struct EdgeLanes {
    const Hull::EdgeBlock& low;
    const Hull::EdgeBlock& high;
    std::size_t lane;

    HWY_INLINE EdgeLanes(const Hull& hull, std::size_t first)
        : low(hull.blocks[first / Hull::block_edges]),
          high((&low)[first + Hull::block_edges < hull.edges ? 1 : 0]),
          lane(first % Hull::block_edges) {}

    HWY_INLINE Lanes<float> row(Hull::Row Hull::EdgeBlock::*which) const {
        return load_rows(low.*which, high.*which, lane);
    }

    HWY_INLINE Xy<Lanes<float>> normal() const {
        return {row(&Hull::EdgeBlock::normal_x), row(&Hull::EdgeBlock::normal_y)};
    }
    HWY_INLINE Xy<Lanes<float>> corner() const {
        return {row(&Hull::EdgeBlock::x), row(&Hull::EdgeBlock::y)};
    }
    HWY_INLINE Lanes<float> offset() const { return row(&Hull::EdgeBlock::offset); }
    HWY_INLINE Lanes<float> middle() const { return row(&Hull::EdgeBlock::middle); }
    HWY_INLINE Lanes<float> half_length() const { return row(&Hull::EdgeBlock::half_length); }
    HWY_INLINE Lanes<float> beyond(Xy<Lanes<float>> point) const { return dot(normal(), point) - offset(); }

    /// How far a point is past either end.
    HWY_INLINE Lanes<float> past(Xy<Lanes<float>> point) const {
        const Lanes<float> from_middle = magnitude(cross(normal(), point) - middle());
        return greater(from_middle - half_length(), all(0.0F));
    }

    /// From the nearest point of each edge, across it and along it.
    HWY_INLINE Xy<Lanes<float>> way_to(Xy<Lanes<float>> point) const { return {beyond(point), past(point)}; }
};

/// What is sure of the length of the shortest of many vectors.
class Nearest {
public:
    HWY_INLINE Nearest() : squared_(all(hwy::HighestValue<float>())) {}

    HWY_INLINE void add(Xy<Lanes<float>> way) { squared_ = lesser(squared_, dot(way, way)); }

    HWY_INLINE bool is_below(double length, float bound) const {
        const Lanes<float> least = all(static_cast<float>(length)) - all(bound);
        return (squared_ < least * magnitude(least)) != 0;
    }

    HWY_INLINE bool is_above(double length, float bound) const {
        const Lanes<float> most = all(static_cast<float>(length)) + all(bound);
        return (squared_ > most * most) == first_bits(width<float>);
    }

private:
    Lanes<float> squared_;
};

HWY_INLINE FilterResult test(const ConvexForm& convex, PointForm /*point*/, const Placement& at) {
    const Hull& hull = convex.hull;
    exact::count(&exact::Counts::pieces, hull.edges - 1);
    const auto point = all(floats(xy(at.shift)));
    Signs gaps(convex_bound(at));
    gaps.add(EdgeLanes(hull, 0).beyond(point));  // Often all, and then no loop is set up.
    for (std::size_t i = width<float>; i < hull.edges; i += width<float>)
        gaps.add(EdgeLanes(hull, i).beyond(point));
    return result_of(gaps.all_negative(), gaps.any_positive());
}

/// A disc hits if it reaches an edge, or has its centre inside.
HWY_INLINE FilterResult test(const ConvexForm& convex, const DiscForm& disc, const Placement& at) {
    const Hull& hull = convex.hull;
    exact::count(&exact::Counts::pieces, hull.edges - 1);
    const auto center = all(floats(xy(at.shift)));
    const float bound = convex_bound(at);
    Signs gaps(bound);
    Nearest nearest;
    for (std::size_t i = 0; i < hull.edges; i += width<float>) {
        const Xy<Lanes<float>> way = EdgeLanes(hull, i).way_to(center);
        gaps.add(way.x);
        nearest.add(way);
    }
    const bool reaches = nearest.is_below(disc.radius, bound);
    const bool falls_short = nearest.is_above(disc.radius, bound);
    return result_of((static_cast<int>(reaches) | static_cast<int>(gaps.all_negative())) != 0,
                     (static_cast<int>(falls_short) & static_cast<int>(gaps.any_positive())) != 0);
}

/// They miss if the segment is beyond an edge, or all corners are on one side of it.
HWY_INLINE FilterResult test(const ConvexForm& convex, const SegmentForm& segment, const Placement& at) {
    const Hull& hull = convex.hull;
    exact::count(&exact::Counts::pieces, hull.edges - 1);
    const auto middle = all(floats(xy(at.shift)));
    const auto unit = all(floats(turned(xy(segment.unit), xy(at.rotor))));
    const Lanes<float> half_length = all(static_cast<float>(segment.half_length));
    Signs gaps(convex_bound(at));
    Signs left = gaps;
    Signs right = gaps;
    for (std::size_t i = 0; i < hull.edges; i += width<float>) {
        const EdgeLanes edges(hull, i);
        gaps.add(edges.beyond(middle) - magnitude(dot(edges.normal(), unit)) * half_length);
        const Lanes<float> aside = cross(unit, edges.corner() - middle);
        left.add(aside);
        right.add(-aside);
    }
    const int crosses = static_cast<int>(left.any_positive()) & static_cast<int>(right.any_positive());
    const int passes_by = static_cast<int>(left.all_negative()) | static_cast<int>(right.all_negative());
    return result_of((crosses & static_cast<int>(gaps.all_negative())) != 0,
                     (passes_by | static_cast<int>(gaps.any_positive())) != 0);
}

HWY_INLINE Lanes<float> height(const Hull::EdgeBlock& block, std::size_t corner, Xy<Lanes<float>> normal) {
    return dot(normal, all(Xy<float>{block.x[corner], block.y[corner]}));
}

/// The least dot product of each normal with a corner.
HWY_INLINE Lanes<float> lowest(const Hull& hull, Xy<Lanes<float>> normal) {
    Lanes<float> least = all(hwy::HighestValue<float>());
    for (const Hull::EdgeBlock& block : std::span(hull.blocks, Hull::blocks_for(hull.edges))) {
        least = lesser(least, lesser(lesser(height(block, 0, normal), height(block, 1, normal)),
                                     lesser(height(block, 2, normal), height(block, 3, normal))));
    }
    return least;
}

/// Separating axes. Normals are turned and corners are not, so that corners come straight from memory.
HWY_INLINE FilterResult test(const ConvexForm& first, const ConvexForm& second, const Placement& at) {
    const Hull& a = first.hull;
    const Hull& b = second.hull;
    exact::count(&exact::Counts::pieces, 2 * a.edges * b.edges - 1);
    const auto rotor = all(floats(xy(at.rotor)));
    const auto shift = all(floats(xy(at.shift)));
    Signs gaps(convex_bound(at));
    for (std::size_t i = 0; i < a.edges; i += width<float>) {
        const EdgeLanes edges(a, i);
        gaps.add(lowest(b, seen_along(edges.normal(), rotor)) + edges.beyond(shift));
    }
    for (std::size_t i = 0; i < b.edges; i += width<float>) {
        const EdgeLanes edges(b, i);
        const auto normal = turned(edges.normal(), rotor);
        gaps.add(lowest(a, normal) - (dot(normal, shift) + edges.offset()));
    }
    return result_of(gaps.all_negative(), gaps.any_positive());
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
