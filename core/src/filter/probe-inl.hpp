// A guess at where two dense outlines cross. A search must finish each step before it can choose the next,
// but both trees can be descended to one point at once, and with no branch to mispredict.
//
// Only the last test, of two edges, decides anything, so the way there needs no error bound.
#if defined(GRAZE_FILTER_PROBE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_PROBE_INL
#undef GRAZE_FILTER_PROBE_INL
#else
#define GRAZE_FILTER_PROBE_INL
#endif

#include <cmath>
#include <cstdint>

#include "core/src/filter/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// The child whose centre is nearest a point. The last bits of each distance give way to the child's number,
/// so that one minimum finds both.
HWY_INLINE Link nearest_child(const Node& node, Xy<float> point) {
    exact::count(&exact::Counts::boxes, node.children);
    const hn::RebindToSigned<Tag<float>> whole;
    auto least = hn::Set(whole, hwy::HighestValue<std::int32_t>());
    for (std::size_t i = 0; i < fanout; i += width<float>) {
        const Xy<Lanes<float>> way = load(node.center_x, node.center_y, i) - all(point);
        const auto number = lane_numbers(whole, i);
        const auto distance = hn::AndNot(hn::Set(whole, fanout - 1), hn::BitCast(whole, dot(way, way).raw));
        const auto is_real = hn::Lt(number, hn::Set(whole, static_cast<std::int32_t>(node.children)));
        least = hn::IfThenElse(is_real, hn::Min(least, hn::Or(distance, number)), least);
    }
    return node.links[static_cast<std::size_t>(hn::GetLane(hn::MinOfLanes(whole, least))) % fanout];
}

/// Whether the leaves of each tree that lie about at a point surely cross.
HWY_INLINE bool cross_about(Xy<double> point, const OrientedTree& first, const OrientedTree& second,
                            const Placement& at) {
    const Xy<float> in_first = floats(point);
    const Xy<float> in_second = floats(seen_along(point - xy(at.shift), xy(at.rotor)));
    Link a = first.by_place;
    Link b = second.by_place;
    while (!OrientedTree::is_leaf(a) || !OrientedTree::is_leaf(b)) {
        if (!OrientedTree::is_leaf(a)) a = nearest_child(first.nodes[a], in_first);
        if (!OrientedTree::is_leaf(b)) b = nearest_child(second.nodes[b], in_second);
    }
    return CarriedLeaf(second.leaf(b), at).surely_crosses(first.leaf(a), edge_bound(at));
}

/// For two polygons or chains. It tries the lens that the discs about their anchors share, on both sides of
/// the line through the anchors.
HWY_INLINE bool probe_finds_crossing(const Form& a, const Form& b, const Placement& at) {
    const OrientedTree& first = a.as<PolygonForm>().outline->tree;
    const OrientedTree& second = b.as<PolygonForm>().outline->tree;
    if (!first.is_dense || !second.is_dense) return false;

    const double distance = std::sqrt(dot(xy(at.shift), xy(at.shift))) + Form::least_size;
    const double start = greater(-a.size, distance - b.size);
    const double end = lesser(a.size, distance + b.size);
    const double depth = (end - start) / 2;
    const Xy<double> along = xy(at.shift) * (1 / distance);
    // Between equal discs, these points are half the depth inside each rim.
    const double aside = std::sqrt(greater(depth * (lesser(a.size, b.size) - 0.75 * depth), 0.0));
    for (const double share : {1.0, -1.0, 0.5}) {
        if (cross_about(turned(Xy<double>{start + depth, aside * share}, along), first, second, at))
            return true;
    }
    return false;
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
