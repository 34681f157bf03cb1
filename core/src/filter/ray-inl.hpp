// Whether a point is inside a polygon, by the edges that a ray from it along the x axis crosses.
//
// The count is exact for the rounded point and corners. It holds for the true ones too if no edge comes
// within the error bound of the point, since none then passes over it on the way from the one to the other.
#if defined(GRAZE_FILTER_RAY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_RAY_INL
#undef GRAZE_FILTER_RAY_INL
#else
#define GRAZE_FILTER_RAY_INL
#endif

#include <bit>

#include "core/src/filter/boxes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// For the ends of an edge as seen from a point. Positive unless the point is on the edge.
template <class N>
HWY_INLINE constexpr N off_edge(Xy<N> a, Xy<N> b) {
    return greater(magnitude(cross(a, b)), dot(a, b));
}

struct RayCount {
    Bits crossings = 0;  ///< Only the parity of its bits matters.
    Bits doubtful = 0;

    /// For the ends of edges as seen from the origin. Ends that are less than a right angle apart are both
    /// ahead or both behind, however the cross product rounds.
    template <class T>
    HWY_INLINE void add(Xy<Lanes<T>> a, Xy<Lanes<T>> b, T bound) {
        const Lanes<T> zero = all(T{0});
        const Bits ends_above = b.y > zero;
        const Bits acute = dot(a, b) > all(bound);
        const Bits ahead = (acute & (a.x > zero)) | (~acute & (ends_above ^ (cross(a, b) < zero)));
        crossings ^= ahead & (ends_above ^ (a.y > zero));
        doubtful |= first_bits(width<T>) & ~(off_edge(a, b) > all(bound));
    }

    HWY_INLINE bool is_odd() const { return std::popcount(crossings) % 2 == 1; }
    HWY_INLINE bool surely_inside() const { return (doubtful | static_cast<Bits>(!is_odd())) == 0; }
    HWY_INLINE bool surely_outside() const { return (doubtful | static_cast<Bits>(is_odd())) == 0; }
};

class Ray {
public:
    HWY_INLINE Ray(const OrientedTree& tree, Xy<double> origin, const Placement& at)
        : tree_(tree), origin_(origin), bound_(quadratic_bound(worst_case, at)), margin_(box_margin(at)) {}

    /// A chain has no inside, but a point may still be on it.
    HWY_INLINE FilterResult cast(bool filled) {
        visit(tree_.by_runs);
        if (HWY_UNLIKELY(count_.doubtful != 0)) return FilterResult::unsure;
        return filled && count_.is_odd() ? FilterResult::closures_hit : FilterResult::miss;
    }

private:
    static constexpr ErrorBound worst_case = off_edge(any_point - any_point, any_point - any_point);

    HWY_INLINE void visit(OrientedTree::Link link) {
        if (OrientedTree::is_leaf(link)) return count_edges(tree_.leaf(link));
        descend(tree_.nodes[link]);
    }

    /// A run of edges whose box is clear of the origin crosses the ray with the parity of its chord. The
    /// chord is in the box, so if it crosses the ray's line at all, it does so on the side where the box is.
    void descend(const Node& node) {
        exact::count(&exact::Counts::boxes, node.children);
        Bits clear = 0;
        Bits ahead = 0;
        for (std::size_t i = 0; i < fanout; i += width<float>) {
            const BoxLanes boxes(node, i, margin_);
            const Xy<Lanes<float>> seen = boxes.seen_from(floats(origin_));
            const Bits along = magnitude(seen.x) > boxes.half.x;
            const Bits across = magnitude(seen.y) > boxes.half.y;
            const Bits ahead_along = signed_by(boxes.axis.x, seen.x) > all(0.0F);
            const Bits ahead_across = signed_by(boxes.axis.y, seen.y) < all(0.0F);
            clear |= (along | across) << i;
            ahead |= ((along & ahead_along) | (across & ahead_across)) << i;
        }
        const Bits real = first_bits(node.children);
        count_.crossings ^= real & ahead & (above(node.first_y) ^ above(node.last_y));
        for (Bits near = real & ~clear; near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            if (HWY_UNLIKELY(is_too_fine(node, i, margin_))) {
                count_.doubtful = 1;
                return;
            }
            visit(node.links[i]);
        }
    }

    HWY_INLINE Bits above(const Doubles& ys) const {
        Bits bits = 0;
        for (std::size_t i = 0; i < fanout; i += width<double>) bits |= (load(ys, i) > all(origin_.y)) << i;
        return bits;
    }

    HWY_INLINE void count_edges(const OrientedTree::Leaf& leaf) {
        exact::count(&exact::Counts::pieces, leaf.edges);
        for (std::size_t i = 0; i < fanout; i += width<double>)
            count_.add(load(leaf.x, leaf.y, i) - all(origin_), load(leaf.x, leaf.y, i + 1) - all(origin_),
                       bound_);
    }

    const OrientedTree& tree_;
    Xy<double> origin_;
    double bound_;
    float margin_;
    RayCount count_;
};

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
