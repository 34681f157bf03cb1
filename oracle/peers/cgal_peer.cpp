// CGAL as one who wants speed uses it: exact predicates on coordinates that were posed in doubles. Its own
// do_intersect for polygons builds an arrangement and ignores touching, so edges are tested instead.
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>
#include <CGAL/box_intersection_d.h>

#include "core/model/overloaded.hpp"
#include "oracle/peers/adapter.hpp"
#include "oracle/peers/rings.hpp"

namespace graze::peers {
namespace {

using Site = CGAL::Epick::Point_2;
using Edge = CGAL::Epick::Segment_2;
using EdgeBox =
    CGAL::Box_intersection_d::Box_with_info_d<double, 2, std::size_t, CGAL::Box_intersection_d::ID_EXPLICIT>;

Site site_of(Point point) { return {point.x, point.y}; }

struct Outline {
    std::vector<Site> corners;
    CGAL::Bbox_2 bounds;

    void assign(const Ring& ring, const Motion& motion) {
        corners.resize(ring.size());
        std::ranges::transform(ring, corners.begin(), [&](Point corner) { return site_of(motion(corner)); });
        bounds = CGAL::bbox_2(corners.begin(), corners.end());
    }

    Edge edge(std::size_t i) const { return {corners[i], corners[i + 1 == corners.size() ? 0 : i + 1]}; }

    bool holds(const Site& site) const {
        return do_overlap(bounds, site.bbox()) &&
               CGAL::bounded_side_2(corners.begin(), corners.end(), site) != CGAL::ON_UNBOUNDED_SIDE;
    }

    template <class Test>
    bool any_edge_in(const CGAL::Bbox_2& window, const Test& test) const {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            if (do_overlap(edge(i).bbox(), window) && test(i)) return true;
        }
        return false;
    }

    void gather_edges_in(const CGAL::Bbox_2& window, std::vector<EdgeBox>& boxes) const {
        boxes.clear();
        any_edge_in(window, [&](std::size_t i) {
            boxes.emplace_back(edge(i).bbox(), i);
            return false;
        });
    }
};

struct Area {
    Ring plain;
    Outline outline;
};

bool meets(const Site& a, Point b) { return a == site_of(b); }
bool meets(const Site& a, const Area& b) { return b.outline.holds(a); }

bool meets(const auto& a, const Segment& b) { return do_intersect(a, Edge(site_of(b.a), site_of(b.b))); }

bool meets(const Edge& a, const Area& b) {
    const auto crosses = [&](std::size_t i) { return do_intersect(a, b.outline.edge(i)); };
    return b.outline.holds(a.source()) || b.outline.any_edge_in(a.bbox(), crosses);
}

bool is_near(const Site& center, double radius, const auto& other) {
    return CGAL::squared_distance(center, other) <= radius * radius;
}

bool meets(const Circle& a, Point b) { return is_near(site_of(a.center), a.radius, site_of(b)); }

bool meets(const Circle& a, const Segment& b) {
    return is_near(site_of(a.center), a.radius, Edge(site_of(b.a), site_of(b.b)));
}

bool meets(const Circle& a, const Circle& b) {
    return meets(Circle{a.center, a.radius + b.radius}, b.center);
}

bool meets(const Circle& a, const Area& b) {
    const auto [x, y] = a.center;
    const CGAL::Bbox_2 window(x - a.radius, y - a.radius, x + a.radius, y + a.radius);
    const auto reaches = [&](std::size_t i) {
        return is_near(site_of(a.center), a.radius, b.outline.edge(i));
    };
    return b.outline.any_edge_in(window, reaches) || b.outline.holds(site_of(a.center));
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
            [](const Polygon& polygon) -> Result {
                if (!is_plain(polygon) || polygon.rings.size() > 1) return std::nullopt;
                Area area{corners_of(polygon.rings[0])};
                area.outline.assign(area.plain, {});
                return area;
            },
            [](const auto& /*other*/) -> Result { return std::nullopt; },
        };
        return std::visit(convert, geometry);
    }

    static Motion place_of(const Motion& motion) { return motion; }

    static Site carried(Point point, const Motion& motion) { return site_of(motion(point)); }
    static Circle carried(const Circle& disc, const Motion& motion) {
        return {motion(disc.center), disc.radius};
    }
    static Edge carried(const Segment& segment, const Motion& motion) {
        return {carried(segment.a, motion), carried(segment.b, motion)};
    }

    static auto hits(const auto& a, const Motion& place_a, const auto& b, const Motion& place_b)
        -> decltype(meets(carried(a, place_a), b)) {
        return meets(carried(a, place_a.seen_from(place_b)), b);
    }

    bool hits(const Area& a, const Motion& place_a, const Area& b, const Motion& place_b) {
        carried_.assign(a.plain, place_a.seen_from(place_b));
        return b.outline.holds(carried_.corners[0]) || carried_.holds(b.outline.corners[0]) ||
               edges_meet(carried_, b.outline);
    }

private:
    bool edges_meet(const Outline& a, const Outline& b) {
        a.gather_edges_in(b.bounds, boxes_a_);
        b.gather_edges_in(a.bounds, boxes_b_);
        const auto cross = [&](const EdgeBox& p, const EdgeBox& q) {
            return do_intersect(a.edge(p.info()), b.edge(q.info()));
        };
        return boxes_a_.size() * boxes_b_.size() <= 4096 ? any_by_loops(cross)
                                                         : any_by_box_intersection(cross);
    }

    bool any_by_loops(const auto& cross) const {
        return std::ranges::any_of(boxes_a_, [&](const EdgeBox& p) {
            return std::ranges::any_of(
                boxes_b_, [&](const EdgeBox& q) { return do_overlap(p.bbox(), q.bbox()) && cross(p, q); });
        });
    }

    // An exception is the only way out of the search, and the one that CGAL's own algorithms take.
    bool any_by_box_intersection(const auto& cross) {
        struct Found {};
        const auto stop_if_crossing = [&](const EdgeBox& p, const EdgeBox& q) {
            if (cross(p, q)) throw Found{};
        };
        constexpr std::ptrdiff_t cutoff = 100;
        try {
            CGAL::box_intersection_d(boxes_a_.begin(), boxes_a_.end(), boxes_b_.begin(), boxes_b_.end(),
                                     stop_if_crossing, cutoff);
        } catch (const Found&) {
            return true;
        }
        return false;
    }

    Outline carried_;
    std::vector<EdgeBox> boxes_a_;
    std::vector<EdgeBox> boxes_b_;
};

}  // namespace

std::unique_ptr<PairEngine> make_cgal() { return std::make_unique<Adapter<Cgal>>(); }

}  // namespace graze::peers
