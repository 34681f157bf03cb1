// CGAL as one who wants speed uses it: exact predicates on coordinates that were posed in doubles. Its own
// do_intersect for polygons builds an arrangement and ignores touching, and its tree takes no poses, so a
// large polygon keeps an edge tree.
#include <CGAL/version_macros.h>

#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/adapter.hpp"
#include "oracle/engines/peers/cgal_outline.hpp"
#include "oracle/engines/peers/rings.hpp"
#include "oracle/engines/peers/tree_tests.hpp"

namespace graze::peers {
namespace {

struct Area {
    Ring corners;
    EdgeTree tree;
    Outline outline;

    bool is_small() const { return corners.size() <= Outline::most_edges; }
};

Edge edge_of(const Segment& segment) { return {cgal_point(segment.a), cgal_point(segment.b)}; }

int cgal_side(Point a, Point b, Point c) {
    return CGAL::orientation(cgal_point(a), cgal_point(b), cgal_point(c));
}

using CgalTrees = TreeTests<cgal_side>;

bool is_near(const Circle& disc, const auto& other) {
    return CGAL::squared_distance(cgal_point(disc.center), other) <= disc.radius * disc.radius;
}

bool meets(Point a, Point b) { return cgal_point(a) == cgal_point(b); }
bool meets(Point a, const Segment& b) { return do_intersect(cgal_point(a), edge_of(b)); }
bool meets(Point a, const Area& b) {
    return b.is_small() ? b.outline.holds(cgal_point(a)) : CgalTrees::hits(a, b.tree);
}
bool meets(const Segment& a, const Segment& b) { return do_intersect(edge_of(a), edge_of(b)); }
bool meets(const Circle& a, Point b) { return is_near(a, cgal_point(b)); }
bool meets(const Circle& a, const Segment& b) { return is_near(a, edge_of(b)); }
bool meets(const Circle& a, const Circle& b) {
    return meets(Circle{a.center, a.radius + b.radius}, b.center);
}

bool meets(const Segment& a, const Area& b) {
    if (!b.is_small()) return CgalTrees::hits(a, b.tree);
    const Edge edge = edge_of(a);
    return b.outline.holds(edge.source()) ||
           b.outline.any_edge_in(edge.bbox(), [&](const Edge& other) { return do_intersect(edge, other); });
}

bool meets(const Circle& a, const Area& b) {
    if (!b.is_small()) return CgalTrees::hits(a, b.tree, [&](const Segment& edge) { return meets(a, edge); });
    const auto [x, y] = a.center;
    const CGAL::Bbox_2 window(x - a.radius, y - a.radius, x + a.radius, y + a.radius);
    return b.outline.any_edge_in(window, [&](const Edge& edge) { return is_near(a, edge); }) ||
           b.outline.holds(cgal_point(a.center));
}

class Cgal {
public:
    using Shape = std::variant<Point, Segment, Circle, Area>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        using Result = std::optional<Shape>;
        const Overloaded convert{
            [](const Point& point) -> Result { return point; },
            [](const Segment& segment) { return segment.a == segment.b ? Result() : segment; },
            [](const Circle& disc) { return disc.open ? Result() : disc; },
            [&](const Polygon& polygon) -> Result {
                if (!is_plain(polygon) || polygon.rings.size() > 1) return std::nullopt;
                Area area{corners_of(polygon.rings[0]), EdgeTree::of(geometry).value()};
                if (area.is_small()) area.outline.assign(area.corners, {});
                return area;
            },
            [](const auto& /*other*/) -> Result { return std::nullopt; },
        };
        return std::visit(convert, geometry);
    }

    static RoundedTransform place_of(const RoundedTransform& transform) { return transform; }

    static auto hits(const auto& a, const RoundedTransform& place_a, const auto& b,
                     const RoundedTransform& place_b) -> decltype(meets(place_a(a), b)) {
        return meets(place_a.seen_from(place_b)(a), b);
    }

    bool hits(const Area& a, const RoundedTransform& place_a, const Area& b,
              const RoundedTransform& place_b) {
        const RoundedTransform transform = place_a.seen_from(place_b);
        if (!a.is_small() || !b.is_small()) return CgalTrees::hits(a.tree, transform, b.tree);
        carried_.assign(a.corners, transform);
        return carried_.meets(b.outline);
    }

private:
    Outline carried_;
};

}  // namespace

bool cgal_trees_hit(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b) {
    return CgalTrees::hits(a, transform, b);
}

Peer cgal_peer() {
    return {.name = "cgal",
            .about =
                "CGAL's filtered predicates (Epick), or squared_distance for a disc. Each test composes the "
                "two poses in doubles. A polygon of over 16 edges keeps an edge tree, with CGAL's "
                "orientation predicate at the leaves",
            .build = built_from_headers("CGAL " CGAL_VERSION_STR),
            .make = make_engine<Cgal>};
}

}  // namespace graze::peers
