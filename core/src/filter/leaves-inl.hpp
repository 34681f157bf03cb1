// The edges of one leaf against a figure, or against those of another leaf, in doubles.
#if defined(GRAZE_FAST_LEAVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FAST_LEAVES_INL
#undef GRAZE_FAST_LEAVES_INL
#else
#define GRAZE_FAST_LEAVES_INL
#endif

#include <bit>

#include "core/src/base/counts.hpp"
#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::fast::HWY_NAMESPACE {

using Leaf = OrientedTree::Leaf;

/// Which edges of a leaf surely hit, and which may.
struct Findings {
    Bits sure = 0;
    Bits possible = 0;

    HWY_INLINE void add(std::size_t first, Lanes<double> value, double bound) {
        sure |= (value > all(bound)) << first;
        possible |= (first_bits(width<double>) & ~(value < all(-bound))) << first;
    }

    HWY_INLINE Verdict verdict(const Leaf& leaf) const {
        if (HWY_LIKELY((possible & first_bits(leaf.edges)) == 0)) return Verdict::miss;
        return sure != 0 ? Verdict::closures_hit : Verdict::unsure;
    }
};

/// An edge by its way and twice its middle, which is all that the formulas for two segments need.
template <class N>
struct Bar {
    Xy<N> way;
    Xy<N> middles;
};

template <class N>
HWY_INLINE constexpr Bar<N> bar(Xy<N> a, Xy<N> b) {
    return {b - a, a + b};
}

HWY_INLINE Bar<Lanes<double>> bars(const Leaf& leaf, std::size_t first) {
    return bar(load(leaf.x, leaf.y, first), load(leaf.x, leaf.y, first + 1));
}

template <class T>
HWY_INLINE Bar<Lanes<T>> all(const Bar<T>& one) {
    return {all(one.way), all(one.middles)};
}

template <class N>
HWY_INLINE constexpr N bars_cross(const Bar<N>& a, const Bar<N>& b) {
    return segments_cross(a.way, b.way, b.middles - a.middles);
}

/// The same, but sure of more misses.
template <class N>
HWY_INLINE constexpr N bars_meet(const Bar<N>& a, const Bar<N>& b) {
    return lesser(bars_cross(a, b), segments_abreast(a.way, b.way, b.middles - a.middles));
}

HWY_INLINE double bar_bound(const Placement& at) {
    constexpr Worst worst = bars_meet(bar(any_point, any_point), bar(any_point, any_point));
    return quadratic_bound(worst, at);
}

HWY_INLINE Findings find(const Leaf& leaf, const Bar<double>& other, double bound) {
    Findings findings;
    for (std::size_t i = 0; i < fan; i += width<double>)
        findings.add(i, bars_meet(bars(leaf, i), all(other)), bound);
    return findings;
}

struct AgainstSegment {
    Bar<double> segment;
    double bound;

    HWY_INLINE Verdict operator()(const Leaf& leaf) const {
        exact::count(&exact::Counts::pieces, leaf.edges);
        return find(leaf, segment, bound).verdict(leaf);
    }
};

HWY_INLINE Lanes<double> edges_hit(Xy<Lanes<double>> a, Xy<Lanes<double>> b, const Round<double>& disc) {
    return segment_in_disc(a, b, {all(disc.center), all(disc.radius)});
}

HWY_INLINE Lanes<double> edges_hit(Xy<Lanes<double>> a, Xy<Lanes<double>> b, const Bow<double>& arc) {
    const Round<Lanes<double>> circle{all(arc.circle.center), all(arc.circle.radius)};
    return segment_crosses_arc(
        a, b, {circle, all(arc.start), all(arc.end), all(arc.middle), all(arc.chord), all(arc.reflex)});
}

/// `Curve` is a Round, for the whole disc, or a Bow.
template <class Curve>
class AgainstCurve {
public:
    HWY_INLINE AgainstCurve(const Curve& curve, const Placement& at) : see_(at), curve_(see_(curve)) {}

    HWY_INLINE Verdict operator()(const Leaf& leaf) const {
        constexpr Worst worst = greater(segment_in_disc(any_point, any_point, any_round),
                                        segment_crosses_arc(any_point, any_point, any_bow));
        exact::count(&exact::Counts::pieces, leaf.edges);
        Findings findings;
        for (std::size_t i = 0; i < fan; i += width<double>) {
            const Xy<Lanes<double>> a = load(leaf.x, leaf.y, i) * all(see_.factor());
            const Xy<Lanes<double>> b = load(leaf.x, leaf.y, i + 1) * all(see_.factor());
            findings.add(i, edges_hit(a, b, curve_), see_.bound(worst));
        }
        return findings.verdict(leaf);
    }

private:
    Shrunk see_;
    Curve curve_;
};

/// A leaf of the second form, carried into the frame of the first.
class CarriedLeaf {
public:
    HWY_INLINE CarriedLeaf(const Leaf& leaf, const Placement& at) : leaf_(leaf) {
        const auto rotor = all(xy(at.rotor));
        for (std::size_t i = 0; i < fan; i += width<double>) {
            const Bar<Lanes<double>> edges = bars(leaf, i);
            const auto way = turned(edges.way, rotor);
            const auto middles = turned(edges.middles, rotor) + all(xy(at.shift) * 2.0);
            store(way.x, way_x_, i);
            store(way.y, way_y_, i);
            store(middles.x, middles_x_, i);
            store(middles.y, middles_y_, i);
        }
    }

    HWY_INLINE Verdict against(const Leaf& own, double bound, Referee* referee) const {
        exact::count(&exact::Counts::pieces, std::uint64_t{own.edges} * leaf_.edges);
        Findings findings;
        for (std::size_t i = 0; i < fan; i += width<double>) {
            const Bar<Lanes<double>> edges = bars(own, i);
            Lanes<double> best = bars_cross(edges, all(edge(0)));
            for (std::size_t j = 1; j < leaf_.edges; ++j)
                best = greater(best, bars_cross(edges, all(edge(j))));
            findings.add(i, best, bound);
        }
        const Verdict verdict = findings.verdict(own);
        return HWY_LIKELY(verdict != Verdict::unsure) ? verdict : settle_doubts(own, bound, referee);
    }

private:
    HWY_INLINE Bar<double> edge(std::size_t j) const {
        return {{way_x_[j], way_y_[j]}, {middles_x_[j], middles_y_[j]}};
    }

    HWY_NOINLINE Verdict settle_doubts(const Leaf& own, double bound, Referee* referee) const {
        for (std::uint32_t j = 0; j < leaf_.edges; ++j) {
            Bits doubts = find(own, edge(j), bound).possible & first_bits(own.edges);
            for (; doubts != 0; doubts &= doubts - 1) {
                if (referee == nullptr) return Verdict::unsure;
                const auto i = static_cast<std::uint32_t>(std::countr_zero(doubts));
                if (referee->edges_touch(own.first_edge + i, leaf_.first_edge + j))
                    return Verdict::closures_hit;
            }
        }
        return Verdict::miss;
    }

    const Leaf& leaf_;
    Doubles way_x_, way_y_, middles_x_, middles_y_;
};

}  // namespace graze::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
