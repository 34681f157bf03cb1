// At the first contact of two convex polygons, a corner of one is on an edge of the other, has come from
// outside, and has the rest of its polygon outside that edge's line. Each corner is put to that test against
// all edges at once, in floats, in the frame of the edges, and passes wherever there is doubt.
//
// Errors are in units of 2⁻²⁴ of the *extent* X, which is at least every distance between corners, anchors
// and the pivot. Rounding to a float costs 1, as does a sum. A dot or cross product adds 2 to the errors of
// its factors, and a complex product 3.
//
//   a corner, placed       itself, the rotor and their product 5, or the shift 1; a sum 1       6
//   it, from the pivot     the corner 6, the pivot 1, a difference 1                            8
//   its height             the corner 6, the normal 1, their product 2, the offset 1, a sum 1   11
//
// The doubles bring along D: the errors of two anchors, and the drift. The *margin* m is 64 units plus 16D,
// so every length above is within m/4.
//
// X is from 2⁻³⁹ to 2⁵⁰, a part's size is at least 2⁻⁴⁰, and m is from 2⁻¹⁸X to X. So no float here overflows
// or is NaN, and underflow takes less than 2⁻⁵⁰ of the least bound, 2Xm.
#if defined(GRAZE_SWEEP_HULL_SWING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_SWEEP_HULL_SWING_INL
#undef GRAZE_SWEEP_HULL_SWING_INL
#else
#define GRAZE_SWEEP_HULL_SWING_INL
#endif

#include "core/src/filter/convex-inl.hpp"
#include "core/src/query/sweep/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::sweep::HWY_NAMESPACE {

using namespace filter::HWY_NAMESPACE;
using filter::Hull;
using Floats = Lanes<float>;

struct Bounds {
    float extent;
    float margin;
};

using Row = std::array<float, Hull::most_edges>;

/// One for each corner. They are worked out in lanes, and then each is spread over all lanes.
struct Vectors {
    HWY_INLINE void keep(Xy<Floats> lanes, std::size_t first) {
        store(lanes.x, x, first);
        store(lanes.y, y, first);
    }

    HWY_INLINE Xy<Floats> operator[](std::size_t i) const { return all(Xy<float>{x[i], y[i]}); }

    Row x;
    Row y;
};

/// The corners of one hull in the frame of another. The last is repeated up to a multiple of four.
struct Corners : Vectors {
    HWY_INLINE Corners(const Hull& of, Xy<float> turn, Xy<float> shift)
        : hull(of), rotor(turn), count(of.edges) {
        for (std::size_t i = 0; i < (count + 3) / 4 * 4; i += width<float>) {
            keep(turned(EdgeLanes(hull, i).corner(), all(rotor)) + all(shift), i);
        }
    }

    /// The ways to the next corners: twice those to the middles of the edges.
    HWY_INLINE Xy<Floats> edges_from(std::size_t first) const {
        const EdgeLanes edges(hull, first);
        const Floats to_middle = edges.middle() - cross(edges.normal(), edges.corner());
        return turned(Xy<Floats>{-edges.normal().y, edges.normal().x}, all(rotor)) * (to_middle + to_middle);
    }

    /// How far the nearest is outside each edge.
    HWY_INLINE Floats gap(const EdgeLanes& edges) const {
        const auto height = [&](std::size_t i) HWY_ATTR { return dot(edges.normal(), (*this)[i]); };
        Floats least = all(hwy::HighestValue<float>());
        for (std::size_t i = 0; i < count; i += 4) {
            least =
                lesser(least, lesser(lesser(height(i), height(i + 1)), lesser(height(i + 2), height(i + 3))));
        }
        return least - edges.offset();
    }

    const Hull& hull;
    Xy<float> rotor;
    std::size_t count;
};

/// For each edge, a bit a corner.
using Marks = hn::Vec<Tag<std::uint32_t>>;

/// The bits where `a` is less than `b`, and else none.
HWY_INLINE Marks where_less(Floats a, Floats b, Marks bits) {
    return hn::IfThenElseZero(hn::RebindMask(Tag<std::uint32_t>(), hn::Lt(a.raw, b.raw)), bits);
}

HWY_INLINE Marks marks(Bits bits) { return hn::Set(Tag<std::uint32_t>(), bits); }

/// From the pivot, a corner's circle enters an edge's line at the *entry*, height·normal +
/// root·left_of(normal). The root's square is the difference of two squares of lengths up to X, each length
/// within m/4. So it is off by less than E = 2Xm, and the root by E / max(root, √E). That and m are the
/// *slop*.
///
/// The other tests are dot products of the entry with a vector that is at most X long and off by less than m,
/// so they are off by less than 3X·slop. For that, an arm is shrunk to a length of at most 1. The worst such
/// vector is an arriving arm: the arm is off by 24 and the short arm by 15, its corner by 8 + 24 + 1, and
/// their product by 50.
class SwingTest {
public:
    /// `halfway` is the rotor of half the swing, and `way` is 1 if that is counter-clockwise, else −1.
    HWY_INLINE SwingTest(const Corners& corners, Xy<float> pivot, Xy<float> halfway, float way, float size)
        : pivot_(pivot), half_cosine_(halfway.x), way_(way) {
        for (std::size_t i = 0; i < corners.count; i += width<float>) {
            const Xy<Floats> corner = load(corners.x, corners.y, i) - all(pivot);
            store(dot(corner, corner), rr_, i);
            midway_.keep(turned(corner, all(Xy<float>{halfway.x, halfway.y * way})), i);
            // An arm turns with its corner, so it keeps its parts along and across the radius.
            const Xy<Floats> arm = corners.edges_from(i);
            const Xy<Floats> short_arm = arm * all(0.5F / size);
            leaving_.keep(seen_along(short_arm, corner), i);
            arriving_.keep(seen_along(-short_arm, corner + arm), i);
        }
    }

    HWY_INLINE Marks list(const Corners& corners, const EdgeLanes& edges, Bounds bounds) const {
        const Floats square_error = all(2 * bounds.extent * bounds.margin);
        const Floats least_root = {hn::Sqrt(square_error.raw)};
        const Floats per_extent = all(1 / (3 * bounds.extent));
        const Xy<Floats> normal = edges.normal();
        const Floats height = -edges.beyond(all(pivot_));
        const Floats middle = edges.middle() - cross(normal, all(pivot_));
        const Floats half_length = edges.half_length();

        Marks found = marks(0);
        for (std::size_t i = 0, before = corners.count - 1; i < corners.count; before = i++) {
            const Floats square = all(rr_[i]) - height * height;
            const Floats root = {hn::Sqrt(greater(square, all(0.0F)).raw)};
            const Xy<Floats> entry{height, root * all(way_)};
            const auto dips = [&](Xy<Floats> arm)
                                  HWY_ATTR { return mul_sub(arm.y, entry.y, arm.x * entry.x); };
            // The swept arc is the part of the circle beyond its chord.
            const Floats too_late =
                all(rr_[i]) * all(half_cosine_) - dot(entry, seen_along(midway_[i], normal));
            const Floats amiss =
                greater(greater(dips(leaving_[i]), dips(arriving_[before])), too_late) * per_extent;
            const Floats excess =
                greater(amiss, magnitude(entry.y - middle) - half_length) - all(bounds.margin);
            const Floats worst = greater(excess * greater(root, least_root), -square);
            found = hn::Or(found, where_less(worst, square_error, marks(Bits{1} << i)));
        }
        return found;
    }

private:
    Xy<float> pivot_;
    float half_cosine_;
    float way_;
    Row rr_;
    Vectors midway_;
    Vectors leaving_;   ///< Each edge, from its first corner.
    Vectors arriving_;  ///< Each edge, back from its second.
};

/// One part, measured from its anchor.
struct Anchored {
    const Hull& hull;
    Xy<double> rotor;
    Xy<double> anchor;
    float size;

    HWY_INLINE Anchored(const SweepFrame& frame, const Hulls& hulls, unsigned side)
        : hull(hulls[side]),
          rotor(xy(frame.approx[side].rotor)),
          anchor(xy(frame.approx[side].carry(hulls.form(side).anchor))),
          size(static_cast<float>(hulls.form(side).size)) {}

    HWY_INLINE Xy<float> sees(Xy<double> vector) const { return floats(seen_along(vector, rotor)); }
    HWY_INLINE Corners sees(const Anchored& other) const {
        return {other.hull, sees(other.rotor), sees(other.anchor - anchor)};
    }
};

HWY_INLINE void list_side(unsigned side, const Corners& corners, const Anchored& other, const SwingTest& test,
                          Bounds bounds, ConvexCandidates& candidates) {
    if (other.hull.edges == 1) return;
    exact::count(&exact::Counts::pieces, corners.count * other.hull.edges);
    for (std::size_t i = 0; i < other.hull.edges; i += width<float>) {
        const EdgeLanes edges(other.hull, i);
        candidates.starts_apart |= (corners.gap(edges) > all(bounds.margin)) != 0;
        const Marks found = test.list(corners, edges, bounds);
        hn::StoreU(found, Tag<std::uint32_t>(), candidates.corners[side].data() + i);
        std::array<std::uint8_t, 8> listed{};
        hn::StoreMaskBits(Tag<std::uint32_t>(), hn::Ne(found, marks(0)), listed.data());
        candidates.edges[side] |= Bits{listed[0]} << i & first_bits(other.hull.edges);
    }
}

HWY_INLINE double taxicab(Xy<double> a) { return magnitude(a.x) + magnitude(a.y); }

HWY_INLINE double hull_margin(const SweepFrame& frame, double extent) {
    return extent * 0x1p-18 + 16 * (2 * SweepFrame::point_error * frame.extent + frame.motion.drift);
}

HWY_FLATTEN inline void list_hulls(const SweepFrame& frame, const Hulls& hulls,
                                   ConvexCandidates& candidates) {
    const Anchored a(frame, hulls, 0);
    const Anchored b(frame, hulls, 1);
    const double extent = taxicab(a.anchor) + taxicab(b.anchor) + hulls.form(0).size + hulls.form(1).size;
    const double margin = hull_margin(frame, extent);
    const Xy<double> end = xy(frame.motion.end);
    // The floor keeps its square normal.
    if (extent > filter::most_extent || margin > extent || taxicab(end) < 0x1p-400) return;

    candidates.complete = true;
    const Bounds bounds{static_cast<float>(extent), static_cast<float>(margin)};
    const Corners of_a = b.sees(a);
    const Corners of_b = a.sees(b);
    const Xy<float> halfway = floats(end * (1 / std::sqrt(dot(end, end))));
    const float sense = frame.motion.clockwise ? -1 : 1;
    list_side(0, of_a, b, SwingTest(of_a, b.sees(-b.anchor), halfway, sense, a.size), bounds, candidates);
    list_side(1, of_b, a, SwingTest(of_b, a.sees(-a.anchor), halfway, -sense, b.size), bounds, candidates);
}

}  // namespace graze::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
