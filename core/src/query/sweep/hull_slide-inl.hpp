// The slide of two small convex polygons, or of one and a point, by separating axes in floats.
//
// They miss if they are apart across the slide, or along an edge's normal at both of its ends. If not, the
// edge whose gap closes last is a guess at the contact. It is proved if the other's lowest corner is lower
// than the rest, and crosses that edge: until then, the edge's line keeps them apart.
//
// In the units of hull_swing-inl.hpp, a gap is off by 12, a lateral coordinate by 12, and a descent over up
// to 1.5X by 14. A test adds up two of them, so the same margin serves.
#if defined(GRAZE_SWEEP_HULL_SLIDE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_SWEEP_HULL_SLIDE_INL
#undef GRAZE_SWEEP_HULL_SLIDE_INL
#else
#define GRAZE_SWEEP_HULL_SLIDE_INL
#endif

#include <cassert>

#include "core/src/query/sweep/hull_swing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::sweep::HWY_NAMESPACE {

/// In the second hull's frame. The heading is from 0.7 to 1 long, and the length is in headings.
struct FloatSlide {
    Xy<float> rotor;
    Xy<float> shift;
    Xy<float> heading;
    float aside;  ///< Whether the first anchor passes on the left of the second, as a sign, and how far.
    float length;
    float margin;
};

/// For hulls of up to `Most` edges.
template <std::size_t Most>
class HullSlide {
public:
    HWY_INLINE HWY_ATTR HullSlide(const Hulls& hulls, const FloatSlide& slide)
        : hulls_(hulls),
          margin_(all(slide.margin)),
          clearance_(all(0.0F)),
          widest_gap_(all(0.0F)),
          latest_(all(0.0F)) {
        exact::count(&exact::Counts::pieces, 2 * hulls[0].edges * hulls[1].edges);
        const Xy<Floats> rotor = all(slide.rotor);
        const Xy<Floats> shift = all(slide.shift);
        const Xy<Floats> heading = all(slide.heading);
        const Floats length = all(slide.length);
        // An anchor lies in its hull, so they can pass only on the side where their anchors do.
        const Floats aside = all(slide.aside);
        const Xy<Floats> along{filter::HWY_NAMESPACE::signed_by(heading.x, aside),
                               filter::HWY_NAMESPACE::signed_by(heading.y, aside)};
        Floats of_a = all(hwy::HighestValue<float>());
        Floats of_b = of_a;
        for (std::size_t i = 0; has(0, i); i += width<float>) {
            const EdgeLanes edges(hulls[0], i);
            const Xy<Floats> normal = turned(edges.normal(), rotor);
            add_edges<0>(i, normal, dot(normal, shift) + edges.offset(), dot(normal, heading), length);
            of_a = lesser(of_a, cross(seen_along(along, rotor), edges.corner()));
        }
        for (std::size_t i = 0; has(1, i); i += width<float>) {
            const EdgeLanes edges(hulls[1], i);
            add_edges<1>(i, seen_along(edges.normal(), rotor), -edges.beyond(shift),
                         -dot(edges.normal(), heading), length);
            of_b = lesser(of_b, cross(edges.corner(), along));
        }
        const Floats across{
            hn::Add(hn::MinOfLanes(Tag<float>(), of_a.raw), hn::MinOfLanes(Tag<float>(), of_b.raw))};
        clearance_ = greater(clearance_, across + magnitude(aside));
    }

    HWY_INLINE bool misses() const { return (clearance_ > margin_) != 0; }
    HWY_INLINE bool starts_apart() const { return (widest_gap_ > margin_) != 0; }

    /// For hulls that start apart. False unless the lowest corner is surely the only one.
    HWY_INLINE bool guess(FeaturePair& pair) const {
        const auto name = std::bit_cast<Bits>(hn::GetLane(hn::MaxOfLanes(Tag<float>(), latest_.raw)));
        const std::size_t place = ~name % places;
        pair.side = 1 - place / Hull::most_edges;
        pair.other = place % Hull::most_edges;
        pair.corner = name / places % Hull::most_edges;
        const Hull& hull = hulls_[pair.side];
        assert(pair.corner < hull.edges && pair.other < hulls_[1 - pair.side].edges);
        const Xy<Floats> normal = all(Xy<float>{normal_x_[place], normal_y_[place]});
        Bits low = 0;
        for (std::size_t i = 0; has(pair.side, i); i += width<float>)
            low |= (dot(normal, EdgeLanes(hull, i).corner()) < all(lowest_[place]) + margin_) << i;
        return (low & first_bits(hull.edges)) == Bits{1} << pair.corner;
    }

private:
    static constexpr Bits places = 2 * Hull::most_edges;  ///< For the edges of both.
    using Row = std::array<float, places>;

    HWY_INLINE bool has(unsigned side, std::size_t edge) const {
        return edge == 0 || (edge < Most && edge < hulls_[side].edges);
    }

    /// The normals are in the other hull's frame, and the gap is their least product with its corners, less
    /// `base`.
    template <unsigned Side>
    HWY_INLINE void add_edges(std::size_t first, Xy<Floats> normal, Floats base, Floats rate, Floats length) {
        Floats low = height(hulls_[1 - Side].blocks[0], 0, normal);
        Marks corner = marks(0);
        for (std::size_t block = 0; has(1 - Side, block); block += Hull::block_edges) {
            GRAZE_UNROLL(4)
            for (std::size_t i = 0; i < Hull::block_edges; ++i) {
                if (block + i == 0) continue;
                const Floats next = height(hulls_[1 - Side].blocks[block / Hull::block_edges], i, normal);
                corner = hn::Max(corner, where_less(next, low, marks((block + i) * places)));
                low = lesser(low, next);
            }
        }
        const Floats gap = low - base;
        widest_gap_ = greater(widest_gap_, gap);
        clearance_ = greater(clearance_, lesser(gap, gap - rate * length));

        // The last bits of a time tell its corner and its place in the rows, which is inverted so that a
        // spare lane never wins.
        const std::size_t place = Side * Hull::most_edges + first;
        const Tag<Bits> tag;
        const auto time = hn::BitCast(tag, (gap / greater(rate, all(0x1p-30F))).raw);
        const Marks name = hn::Or(hn::AndNot(marks(places * Hull::most_edges - 1), time),
                                  hn::Or(corner, hn::Xor(lane_numbers(tag, place), marks(places - 1))));
        latest_ = greater(latest_, Floats{hn::BitCast(Tag<float>(), name)});
        store(normal.x, normal_x_, place);
        store(normal.y, normal_y_, place);
        store(low, lowest_, place);
    }

    const Hulls& hulls_;
    Floats margin_;
    Floats clearance_;  ///< The most by which an axis keeps them apart throughout.
    Floats widest_gap_;
    Floats latest_;
    Row normal_x_;
    Row normal_y_;
    Row lowest_;
};

/// Whether it has found the pair that is left to prove.
template <std::size_t Most>
HWY_INLINE bool narrow_down(const Hulls& hulls, const FloatSlide& slide, Shortcut& found) {
    const HullSlide<Most> test(hulls, slide);
    if (test.misses()) {
        found.outcome.result = filter::FilterResult::miss;
        found.starts_apart = true;
        return false;
    }
    found.starts_apart = test.starts_apart();
    return found.starts_apart && test.guess(found.pair);
}

HWY_FLATTEN inline Shortcut slid_hulls(const RelativeMotion& motion, PosedForm a, double reach_a, PosedForm b,
                                       double reach_b) {
    const Hulls hulls(a.form, b.form);
    if (motion.swings) unreachable();
    const SweepFrame frame(motion, a.pose, reach_a, b.pose, reach_b);
    Shortcut found;
    const auto anchor = [&](unsigned side) HWY_ATTR {
        return turned(xy(hulls.form(side).anchor), xy(frame.approx[side].rotor));
    };
    const Xy<double> apart = anchor(0) - anchor(1) + xy(frame.approx[0].shift);
    const double extent = taxicab(apart) + (hulls.form(0).size + hulls.form(1).size);
    const double margin = hull_margin(frame, extent);
    const double length = taxicab(xy(motion.by));
    if (extent > filter::most_extent || margin > extent || length < 0x1p-400) return found;

    // Past 1.5X, the first has left the second behind.
    const Xy<double> view = xy(frame.approx[1].rotor);
    const Xy<double> heading = xy(motion.by) * (1 / length);
    const FloatSlide slide{floats(seen_along(xy(frame.approx[0].rotor), view)),
                           floats(seen_along(apart, view)),
                           floats(seen_along(heading, view)),
                           static_cast<float>(cross(heading, apart)),
                           static_cast<float>(lesser(length, 1.5 * extent)),
                           static_cast<float>(margin)};
    const auto have_at_most = [&](std::size_t edges) {
        return hulls[0].edges <= edges && hulls[1].edges <= edges;
    };
    const bool has_pair = have_at_most(4)   ? narrow_down<4>(hulls, slide, found)
                          : have_at_most(8) ? narrow_down<8>(hulls, slide, found)
                                            : narrow_down<Hull::most_edges>(hulls, slide, found);
    if (!has_pair) return found;
    found.pair.before = outside_of(hulls[1 - found.pair.side]);
    found.outcome = crossing_of(frame, hulls, found.pair).slid();
    return found;
}

}  // namespace graze::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
