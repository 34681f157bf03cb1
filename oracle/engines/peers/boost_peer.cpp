// Boost.Geometry has no poses, so each test first carries the simpler shape into the other's frame. It
// has no prepared polygon either, so in a benchmark each polygon keeps an edge tree.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_GEOMETRY_NO_ROBUSTNESS  // Rescaling to integers costs time, and later releases drop it.

#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/register/segment.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/version.hpp>

#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/adapter.hpp"
#include "oracle/engines/peers/rings.hpp"
#include "oracle/engines/peers/tree_tests.hpp"

BOOST_GEOMETRY_REGISTER_POINT_2D(graze::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_SEGMENT(graze::Segment, graze::Point, a, b)

namespace graze::peers {
namespace {

namespace bg = boost::geometry;

using BoostRing = bg::model::ring<Point>;

int boost_side(Point a, Point b, Point c) { return bg::strategy::side::side_by_triangle<>::apply(a, b, c); }

using BoostTrees = TreeTests<boost_side>;

/// `Area` is a BoostRing or an EdgeTree.
template <class Area>
class Boost {
public:
    using Shape = std::variant<Point, Segment, Circle, Area>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        using Result = std::optional<Shape>;
        const Overloaded convert{
            [](const Point& point) -> Result { return point; },
            [](const Segment& segment) -> Result { return segment; },
            [](const Circle& disc) { return disc.open ? Result() : disc; },
            [](const Polygon& polygon) -> Result {
                if (!is_plain(polygon) || polygon.rings.size() > 1) return std::nullopt;
                return area_of(polygon);
            },
            [](const auto& /*other*/) -> Result { return std::nullopt; },
        };
        return std::visit(convert, geometry);
    }

    static RoundedTransform place_of(const RoundedTransform& transform) { return transform; }

    template <class A, class B>
    requires(std::same_as<A, Circle> || std::same_as<B, Area> ||
             (!std::same_as<A, Area> &&
              !std::same_as<B, Circle>)) bool hits(const A& a, const RoundedTransform& place_a, const B& b,
                                                   const RoundedTransform& place_b) {
        if constexpr (std::same_as<A, Area>) {
            return areas_meet(a, place_a.seen_from(place_b), b);
        } else {
            return meets(place_a.seen_from(place_b)(a), b);
        }
    }

private:
    static Area area_of(const Polygon& polygon) {
        if constexpr (std::same_as<Area, EdgeTree>) {
            return EdgeTree::of(polygon).value();
        } else {
            BoostRing ring(polygon.rings[0].begin(), polygon.rings[0].end());
            bg::correct(ring);
            return ring;
        }
    }

    template <class A, class B>
    static bool meets(const A& a, const B& b) {
        if constexpr (std::same_as<B, EdgeTree>) {
            return BoostTrees::hits(a, b);
        } else {
            return bg::intersects(a, b);
        }
    }

    template <class B>
    static bool meets(const Circle& a, const B& b) {
        if constexpr (std::same_as<B, EdgeTree>) {
            return BoostTrees::hits(a, b, [&](const Segment& edge) { return meets(a, edge); });
        } else if constexpr (std::same_as<B, Circle>) {
            return meets(Circle{a.center, a.radius + b.radius}, b.center);
        } else {
            return bg::comparable_distance(a.center, b) <= a.radius * a.radius;
        }
    }

    static bool areas_meet(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b) {
        return BoostTrees::hits(a, transform, b);
    }

    bool areas_meet(const BoostRing& a, const RoundedTransform& transform, const BoostRing& b) {
        carried_.resize(a.size());
        std::ranges::transform(a, carried_.begin(), transform);
        return bg::intersects(carried_, b);
    }

    BoostRing carried_;
};

}  // namespace

Peer boost_peer() {
    const std::string version = std::to_string(BOOST_VERSION / 100000) + "." +
                                std::to_string(BOOST_VERSION / 100 % 1000) + "." +
                                std::to_string(BOOST_VERSION % 100);
    return {.name = "boost",
            .about =
                "Boost.Geometry's intersects on doubles, or comparable_distance for a disc. Each test "
                "composes the two poses. A polygon keeps an edge tree, with Boost's side test at the leaves",
            .build = built_from_headers("Boost.Geometry " + version),
            .make = make_engine<Boost<EdgeTree>>,
            .subject = PeerSubject{"boost-double", make_engine<Boost<BoostRing>>,
                                   basic_traits | oracle::Traits{oracle::Trait::concave}}};
}

}  // namespace graze::peers
