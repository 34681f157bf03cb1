// At the first contact of two convex polygons, a corner of one is on an edge of the other, has come from
// outside, and has the rest of its polygon outside that edge's line. Each corner is put to that test against
// all edges at once, in floats, in the frame of the edges, and passes wherever there is doubt.
//
// Errors are in units of 2⁻²⁴ of the *extent* X, which is at least every distance between corners, anchors
// and the pivot. A corner is off by 7 once placed, and by 9 from the pivot. Its height above an edge is off
// by 12, its lane by 10 and an edge's by 20, and what a slide takes off a height by 6. The *margin* m is 64
// of them, and sixteen times the error that the doubles bring along, so every length that goes in is within
// m/4.
#include "core/sweep/convex_kernel.hpp"

// Vectors of no fixed length cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sweep/convex_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/fast/convex-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::sweep::HWY_NAMESPACE {
namespace {

using namespace fast::HWY_NAMESPACE;
using fast::fan;
using fast::Hull;
using Floats = Lanes<float>;

struct Bounds {
    float extent;
    float margin;
};

/// The corners of one hull in the frame of another.
struct Corners {
    HWY_INLINE Corners(const Hull& hull, Xy<float> rotor, Xy<float> shift) : count(hull.edges) {
        for (std::size_t i = 0; i < count; i += width<float>) {
            const Xy<Floats> placed = turned(EdgeLanes(hull, i).corner(), all(rotor)) + all(shift);
            hn::StoreU(placed.x.raw, Tag<float>(), x.data() + i);
            hn::StoreU(placed.y.raw, Tag<float>(), y.data() + i);
        }
    }

    HWY_INLINE Xy<float> operator[](std::size_t i) const { return {x[i], y[i]}; }

    /// How far the nearest is outside each edge.
    HWY_INLINE Floats gap(const EdgeLanes& edges) const {
        Floats least = all(hwy::HighestValue<float>());
        for (std::size_t i = 0; i < count; ++i) least = lesser(least, dot(edges.normal(), all((*this)[i])));
        return least - edges.offset();
    }

    std::size_t count;
    std::array<float, Hull::most_edges> x;
    std::array<float, Hull::most_edges> y;
};

/// Writes down which of some edges each corner of one side may meet.
class Entries {
public:
    HWY_INLINE Entries(Shortlist& shortlist, unsigned side, const Hull& other, std::size_t first_edge)
        : corners_(shortlist.corners[side]),
          edges_(shortlist.edges[side]),
          first_edge_(first_edge),
          real_edges_(first_bits(other.edges)) {}

    HWY_INLINE void add(std::size_t corner, Bits lanes) {
        const Bits edges = (lanes << first_edge_) & real_edges_;
        edges_[corner] = static_cast<std::uint16_t>(edges | (first_edge_ == 0 ? 0 : edges_[corner]));
        corners_ |= static_cast<Bits>(edges != 0) << corner;
    }

private:
    std::uint32_t& corners_;
    std::array<std::uint16_t, Hull::most_edges>& edges_;
    std::size_t first_edge_;
    Bits real_edges_;
};

/// A corner must be the lowest, start above the edge, end below it, and be in its lane.
struct Slid {
    Xy<float> heading;
    float length;  ///< No more than the extent, since nothing is farther.

    HWY_INLINE void list(const Corners& corners, const EdgeLanes& edges, Floats gap, Bounds bounds,
                         Entries entries) const {
        const Floats rate = dot(edges.normal(), all(heading));
        const Floats out_of_reach = greater(-gap, mul_add(rate, all(length), gap));
        const Floats lowest = gap + edges.offset();
        const Floats lane = mul_add(edges.offset(), cross(all(heading), edges.normal()),
                                    load(edges.block.middle, edges.lane) * rate);
        const Floats half_lane = load(edges.block.half_length, edges.lane) * magnitude(rate);
        for (std::size_t i = 0; i < corners.count; ++i) {
            const Floats too_high = dot(edges.normal(), all(corners[i])) - lowest;
            const Floats aside = magnitude(all(cross(heading, corners[i])) - lane) - half_lane;
            entries.add(i, greater(greater(too_high, aside), out_of_reach) < all(bounds.margin));
        }
    }
};

/// From the pivot, a corner's circle enters an edge's line at height·normal + along·left_of(normal), where
/// along² is the difference of two squares, and so off by less than E = 2Xm. Its root is off by E /
/// max(along, √E). That and m are the *slop*. The other tests are sums of two products of lengths, and off by
/// less than 3X·slop.
struct Swung {
    Xy<float> pivot;
    Xy<float> halfway;  ///< The rotor of half the swing.
    float way;          ///< 1 if counter-clockwise, else −1.

    HWY_INLINE void list(const Corners& corners, const EdgeLanes& edges, Floats /*gap*/, Bounds bounds,
                         Entries entries) const {
        const float square_error = 2 * bounds.extent * bounds.margin;
        const Floats least_root = {hn::Sqrt(all(square_error).raw)};
        const Floats per_extent = all(1 / (3 * bounds.extent));
        const Xy<Floats> normal = edges.normal();
        const Floats height = -edges.beyond(all(pivot));
        const Floats middle = load(edges.block.middle, edges.lane) - cross(normal, all(pivot));
        const Floats half_length = load(edges.block.half_length, edges.lane);

        Xy<float> before = corners[corners.count - 1] - pivot;
        Xy<float> corner = corners[0] - pivot;
        for (std::size_t i = 0; i < corners.count; ++i) {
            const Xy<float> after = corners[i + 1 < corners.count ? i + 1 : 0] - pivot;
            const float rr = dot(corner, corner);
            const Floats square = all(rr) - height * height;
            const Floats root = {hn::Sqrt(greater(square, all(0.0F)).raw)};
            const Floats slop = all(square_error) / greater(root, least_root) + all(bounds.margin);
            const Floats along = root * all(way);

            // An arm turns with its corner, so it keeps its parts along and across the radius.
            const auto dips = [&](Xy<float> neighbour) HWY_ATTR {
                const Xy<float> arm = seen_along(neighbour - corner, corner);
                return mul_sub(all(arm.y), along, all(arm.x) * height);
            };
            // The swept arc is the part of the circle beyond its chord.
            const Xy<Floats> midway = seen_along(all(turned(corner, halfway)), normal);
            const Floats too_late = all(rr * halfway.x) - dot(Xy<Floats>{height, along}, midway);

            const Floats amiss = greater(greater(dips(before), dips(after)), too_late) * per_extent;
            const Floats past_end = magnitude(along - middle) - half_length;
            entries.add(i, (greater(amiss, past_end) < slop) & (square > all(-square_error)));
            before = corner;
            corner = after;
        }
    }
};

/// One part, measured from its anchor.
struct Anchored {
    const Hull& hull;
    Xy<double> rotor;
    Xy<double> anchor;

    HWY_INLINE Anchored(const Encounter& encounter, unsigned side, const Hull& of)
        : hull(of),
          rotor(xy(encounter.rough[side].rotor)),
          anchor(xy(encounter.rough[side].carry(encounter.parties[side].part->form.anchor))) {}

    HWY_INLINE Xy<float> sees(Xy<double> vector) const { return floats(seen_along(vector, rotor)); }
};

template <class Motion>
HWY_INLINE void list_side(unsigned side, const Anchored& own, const Anchored& other, const Motion& motion,
                          Bounds bounds, Shortlist& shortlist) {
    exact::count(&exact::Counts::pieces, own.hull.edges * other.hull.edges);
    const Corners corners(own.hull, other.sees(own.rotor), other.sees(own.anchor - other.anchor));
    for (std::size_t i = 0; i < other.hull.edges; i += width<float>) {
        const EdgeLanes edges(other.hull, i);
        const Floats gap = corners.gap(edges);
        shortlist.starts_apart |= (gap > all(bounds.margin)) != 0;
        motion.list(corners, edges, gap, bounds, Entries(shortlist, side, other.hull, i));
    }
}

/// The direction and length of a vector. One too short to be squared has no length.
HWY_INLINE std::pair<Xy<double>, double> polar(Xy<double> a) {
    const double squared = dot(a, a);
    if (squared < 0x1p-900) return {{1, 0}, 0};
    const double length = __builtin_sqrt(squared);
    return {a * (1 / length), length};
}

}  // namespace

HWY_FLATTEN void list_hulls(const Encounter& encounter, const Hull& hull_a, const Hull& hull_b,
                            Shortlist& shortlist) {
    const Course& course = encounter.course;
    const Anchored a(encounter, 0, hull_a);
    const Anchored b(encounter, 1, hull_b);
    const auto taxicab = [](Xy<double> way) HWY_ATTR { return magnitude(way.x) + magnitude(way.y); };
    const double extent =
        (course.swings ? taxicab(a.anchor) + taxicab(b.anchor) : taxicab(a.anchor - b.anchor)) +
        encounter.parties[0].part->form.size + encounter.parties[1].part->form.size;
    const double margin =
        extent * 0x1p-18 + 16 * (2 * Encounter::point_error * encounter.extent + course.drift);
    const auto [heading, length] = polar(xy(course.swings ? course.end : course.by));
    if (extent > fast::most_extent || margin > extent || (course.swings && length == 0)) return;

    shortlist.complete = true;
    const Bounds bounds{static_cast<float>(extent), static_cast<float>(margin)};
    if (course.swings) {
        const float way = course.clockwise ? -1 : 1;
        const Xy<float> half = floats(heading);
        list_side(0, a, b, Swung{b.sees(-b.anchor), {half.x, half.y * way}, way}, bounds, shortlist);
        list_side(1, b, a, Swung{a.sees(-a.anchor), {half.x, half.y * -way}, -way}, bounds, shortlist);
    } else {
        const auto far = static_cast<float>(lesser(length, extent));
        list_side(0, a, b, Slid{b.sees(heading), far}, bounds, shortlist);
        list_side(1, b, a, Slid{a.sees(-heading), far}, bounds, shortlist);
    }
}

}  // namespace graze::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::sweep {

HWY_EXPORT(list_hulls);

void list_convex(const Encounter& encounter, const fast::Hull& a, const fast::Hull& b, Shortlist& shortlist) {
    HWY_DYNAMIC_DISPATCH(list_hulls)(encounter, a, b, shortlist);
}

}  // namespace graze::sweep
#endif
