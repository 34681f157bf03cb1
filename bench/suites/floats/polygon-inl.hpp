// Any other polygon, by its kept tree of edges.
#if defined(GRAZE_FLOATS_POLYGON_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FLOATS_POLYGON_INL
#undef GRAZE_FLOATS_POLYGON_INL
#else
#define GRAZE_FLOATS_POLYGON_INL
#endif

#include <cstddef>

#include "bench/suites/floats/convex-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {

/// A node of a polygon's tree or, at height 0, a leaf.
struct Subtree {
    const Polygon* polygon;
    std::size_t height;
    std::size_t index;
    OrientedBox<float> box;

    const Edge<Lanes>& leaf() const { return polygon->leaves[index]; }
    const OrientedBox<Lanes>& node() const { return polygon->levels[height - 1][index]; }
};

HWY_INLINE Subtree root_of(const Polygon& polygon) {
    return {&polygon, polygon.levels.size(), 0, polygon.box};
}

HWY_INLINE Subtree child_of(const Subtree& parent, int lane) {
    return {parent.polygon, parent.height - 1, parent.index * lane_count + lane,
            lane_of(parent.node(), lane)};
}

template <class Figure>
bool meets_edge(const Figure& figure, const Subtree& tree) {
    if (tree.height == 0) return any(meets(figure, tree.leaf()));
    for (unsigned near = bits(may_meet(figure, tree.node())); near != 0; near &= near - 1) {
        if (meets_edge(figure, child_of(tree, std::countr_zero(near)))) return true;
    }
    return false;
}

/// How many edges a ray crosses that leaves along the x axis. `way` is 1 or −1.
inline int crossings(Vec from, float way, const Subtree& tree) {
    if (tree.height == 0) {
        const Edge<Lanes>& edges = tree.leaf();
        const Xy<Lanes> offset = edges.start - from;
        const Mask straddles = (offset.y > 0) ^ (offset.y + edges.along.y > 0);
        return std::popcount(bits(straddles & (cross(offset, edges.along) * edges.along.y * way > 0)));
    }
    const Xy<Lanes>& center = tree.node().center;
    const Xy<Lanes> half = spread(tree.node().half, tree.node().axis);
    int count = 0;
    for (unsigned near =
             bits((magnitude(center.y - from.y) <= half.y) & ((from.x - center.x) * way <= half.x));
         near != 0; near &= near - 1)
        count += crossings(from, way, child_of(tree, std::countr_zero(near)));
    return count;
}

HWY_INLINE bool holds(const OrientedBox<float>& box, Vec point) {
    const Vec gap = distances_in(box, point) - box.half;
    return most(gap.x, gap.y) <= 0;
}

HWY_INLINE bool holds(const Polygon& polygon, Vec point) {
    return holds(polygon.box, point) &&
           crossings(point, point.x > polygon.box.center.x ? 1 : -1, root_of(polygon)) % 2 == 1;
}

HWY_INLINE bool hits(const Point& point, const Polygon& polygon) { return holds(polygon, point.at); }

template <class Figure>
HWY_INLINE bool hits(const Figure& figure, const Polygon& polygon) {
    return meets_edge(figure, root_of(polygon)) || holds(polygon, point_of(figure));
}

/// By the four axes of each two boxes.
HWY_INLINE Mask may_meet(const OrientedBox<float>& box, const Transform& at,
                         const OrientedBox<Lanes>& boxes) {
    const Vec center = moved(box.center, at);
    const Vec axis = turned(box.axis, at.axis);
    const Xy<Lanes> between = turned_back(boxes.axis, axis);
    const Xy<Lanes> gap = distances_in(boxes, center) - boxes.half - spread(box.half, between);
    const Xy<Lanes> own_gap =
        magnitudes(turned_back(boxes.center - center, axis)) - box.half - spread(boxes.half, between);
    return most(most(gap.x, gap.y), most(own_gap.x, own_gap.y)) <= 0;
}

HWY_INLINE bool edges_cross(const Edge<Lanes>& a, const Edge<Lanes>& b) {
    Mask crossing{};
    for (int lane = 0; lane < lane_count; ++lane) crossing |= meets(lane_of(a, lane), b);
    return any(crossing);
}

/// Descends the larger of the two.
inline bool edges_cross(const Subtree& a, const Transform& a_in_b, const Subtree& b,
                        const Transform& b_in_a) {
    if (a.height == 0 && b.height == 0) return edges_cross(moved(a.leaf(), a_in_b), b.leaf());
    if (b.height == 0 || (a.height > 0 && squared(a.box.half) > squared(b.box.half)))
        return edges_cross(b, b_in_a, a, a_in_b);
    for (unsigned near = bits(may_meet(a.box, a_in_b, b.node())); near != 0; near &= near - 1) {
        if (edges_cross(a, a_in_b, child_of(b, std::countr_zero(near)), b_in_a)) return true;
    }
    return false;
}

/// For polygons whose edges do not cross. The centre of a box lies in the hull of its polygon.
HWY_INLINE bool is_inside(const Polygon& a, const Transform& a_in_b, const Polygon& b) {
    return holds(b.box, moved(a.box.center, a_in_b)) &&
           holds(b, moved(lane_of(a.leaves[0].start, 0), a_in_b));
}

HWY_INLINE bool hits(const Polygon& a, const Transform& a_in_b, const Polygon& b) {
    const Transform b_in_a = inverse(a_in_b);
    return edges_cross(root_of(a), a_in_b, root_of(b), b_in_a) || is_inside(a, a_in_b, b) ||
           is_inside(b, b_in_a, a);
}

inline bool hits(const Convex& a, const Transform& a_in_b, const Polygon& b) {
    const Edge<Lanes> edges = moved(a.edges, a_in_b);
    for (int lane = 0; lane < lane_count; ++lane) {
        if (meets_edge(lane_of(edges, lane), root_of(b))) return true;
    }
    return holds(b, lane_of(edges.start, 0)) ||
           holds(a, moved(lane_of(b.leaves[0].start, 0), inverse(a_in_b)));
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
