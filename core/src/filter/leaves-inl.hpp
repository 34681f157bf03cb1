// The edges of one leaf against a figure, or against those of another leaf, in doubles.
#if defined(GRAZE_FILTER_LEAVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_LEAVES_INL
#undef GRAZE_FILTER_LEAVES_INL
#else
#define GRAZE_FILTER_LEAVES_INL
#endif

#include <bit>

#include "core/src/base/counts.hpp"
#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

using Leaf = OrientedTree::Leaf;

/// Which edges of a leaf surely hit, and which may.
struct EdgeHits {
    Bits sure = 0;
    Bits possible = 0;

    HWY_INLINE void add(std::size_t first, Lanes<double> value, double bound) {
        sure |= (value > all(bound)) << first;
        possible |= (first_bits(width<double>) & ~(value < all(-bound))) << first;
    }

    HWY_INLINE FilterResult result(const Leaf& leaf) const {
        if (HWY_LIKELY((possible & first_bits(leaf.edges)) == 0)) return FilterResult::miss;
        return sure != 0 ? FilterResult::closures_hit : FilterResult::unsure;
    }
};

/// An edge by its way and twice its middle, which is all that the formulas for two segments need.
template <class N>
struct EdgeOf {
    Xy<N> way;
    Xy<N> middles;
};

template <class N>
HWY_INLINE constexpr EdgeOf<N> make_edge(Xy<N> a, Xy<N> b) {
    return {b - a, a + b};
}

HWY_INLINE EdgeOf<Lanes<double>> load_edges(const Leaf& leaf, std::size_t first) {
    return make_edge(load(leaf.x, leaf.y, first), load(leaf.x, leaf.y, first + 1));
}

template <class T>
HWY_INLINE EdgeOf<Lanes<T>> all(const EdgeOf<T>& one) {
    return {all(one.way), all(one.middles)};
}

template <class N>
HWY_INLINE constexpr N edges_cross(const EdgeOf<N>& a, const EdgeOf<N>& b) {
    return segments_cross(a.way, b.way, b.middles - a.middles);
}

/// The same, but sure of more misses.
template <class N>
HWY_INLINE constexpr N edges_meet(const EdgeOf<N>& a, const EdgeOf<N>& b) {
    return lesser(edges_cross(a, b), segments_abreast(a.way, b.way, b.middles - a.middles));
}

HWY_INLINE double edge_bound(const Placement& at) {
    constexpr ErrorBound worst_case =
        edges_meet(make_edge(any_point, any_point), make_edge(any_point, any_point));
    return quadratic_bound(worst_case, at);
}

HWY_INLINE EdgeHits find(const Leaf& leaf, const EdgeOf<double>& other, double bound) {
    EdgeHits edge_hits;
    for (std::size_t i = 0; i < fanout; i += width<double>)
        edge_hits.add(i, edges_meet(load_edges(leaf, i), all(other)), bound);
    return edge_hits;
}

struct AgainstSegment {
    EdgeOf<double> segment;
    double bound;

    HWY_INLINE FilterResult operator()(const Leaf& leaf) const {
        exact::count(&exact::Counts::pieces, leaf.edges);
        return find(leaf, segment, bound).result(leaf);
    }
};

HWY_INLINE Lanes<double> edges_hit(Xy<Lanes<double>> a, Xy<Lanes<double>> b, const CircleOf<double>& disc) {
    return segment_in_disc(a, b, {all(disc.center), all(disc.radius)});
}

HWY_INLINE Lanes<double> edges_hit(Xy<Lanes<double>> a, Xy<Lanes<double>> b, const ArcOf<double>& arc) {
    const CircleOf<Lanes<double>> circle{all(arc.circle.center), all(arc.circle.radius)};
    return segment_crosses_arc(
        a, b, {circle, all(arc.start), all(arc.end), all(arc.middle), all(arc.chord), all(arc.reflex)});
}

/// `Curve` is a circle, for the whole disc, or an arc.
template <class Curve>
class AgainstCurve {
public:
    HWY_INLINE AgainstCurve(const Curve& curve, const Placement& at) : scaled_(at), curve_(scaled_(curve)) {}

    HWY_INLINE FilterResult operator()(const Leaf& leaf) const {
        constexpr ErrorBound worst_case = greater(segment_in_disc(any_point, any_point, any_circle),
                                                  segment_crosses_arc(any_point, any_point, any_arc));
        exact::count(&exact::Counts::pieces, leaf.edges);
        EdgeHits edge_hits;
        for (std::size_t i = 0; i < fanout; i += width<double>) {
            const Xy<Lanes<double>> a = load(leaf.x, leaf.y, i) * all(scaled_.factor());
            const Xy<Lanes<double>> b = load(leaf.x, leaf.y, i + 1) * all(scaled_.factor());
            edge_hits.add(i, edges_hit(a, b, curve_), scaled_.bound(worst_case));
        }
        return edge_hits.result(leaf);
    }

private:
    UnitScale scaled_;
    Curve curve_;
};

/// A leaf of the second form, carried into the frame of the first.
class CarriedLeaf {
public:
    HWY_INLINE CarriedLeaf(const Leaf& leaf, const Placement& at) : leaf_(leaf) {
        const auto rotor = all(xy(at.rotor));
        for (std::size_t i = 0; i < fanout; i += width<double>) {
            const EdgeOf<Lanes<double>> edges = load_edges(leaf, i);
            const auto way = turned(edges.way, rotor);
            const auto middles = turned(edges.middles, rotor) + all(xy(at.shift) * 2.0);
            store(way.x, way_x_, i);
            store(way.y, way_y_, i);
            store(middles.x, middles_x_, i);
            store(middles.y, middles_y_, i);
        }
    }

    HWY_INLINE FilterResult against(const Leaf& own, double bound, ExactEdgeTest* exact_test) const {
        exact::count(&exact::Counts::pieces, std::uint64_t{own.edges} * leaf_.edges);
        EdgeHits edge_hits;
        for (std::size_t i = 0; i < fanout; i += width<double>) {
            const EdgeOf<Lanes<double>> edges = load_edges(own, i);
            Lanes<double> best = edges_cross(edges, all(edge(0)));
            for (std::size_t j = 1; j < leaf_.edges; ++j)
                best = greater(best, edges_cross(edges, all(edge(j))));
            edge_hits.add(i, best, bound);
        }
        const FilterResult result = edge_hits.result(own);
        return HWY_LIKELY(result != FilterResult::unsure) ? result : settle_doubts(own, bound, exact_test);
    }

    /// For leaves that are likely to cross: it stops at the first edge that does.
    HWY_INLINE bool surely_crosses(const Leaf& own, double bound) const {
        for (std::size_t j = 0; j < leaf_.edges; ++j) {
            exact::count(&exact::Counts::pieces, own.edges);
            EdgeHits edge_hits;
            for (std::size_t i = 0; i < fanout; i += width<double>)
                edge_hits.add(i, edges_cross(load_edges(own, i), all(edge(j))), bound);
            if (edge_hits.sure != 0) return true;
        }
        return false;
    }

private:
    HWY_INLINE EdgeOf<double> edge(std::size_t j) const {
        return {{way_x_[j], way_y_[j]}, {middles_x_[j], middles_y_[j]}};
    }

    HWY_NOINLINE FilterResult settle_doubts(const Leaf& own, double bound, ExactEdgeTest* exact_test) const {
        for (std::uint32_t j = 0; j < leaf_.edges; ++j) {
            Bits doubts = find(own, edge(j), bound).possible & first_bits(own.edges);
            for (; doubts != 0; doubts &= doubts - 1) {
                if (exact_test == nullptr) return FilterResult::unsure;
                const auto i = static_cast<std::uint32_t>(std::countr_zero(doubts));
                if (exact_test->edges_intersect(own.first_edge + i, leaf_.first_edge + j))
                    return FilterResult::closures_hit;
            }
        }
        return FilterResult::miss;
    }

    const Leaf& leaf_;
    Doubles way_x_, way_y_, middles_x_, middles_y_;
};

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
