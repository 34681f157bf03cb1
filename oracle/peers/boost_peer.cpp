// Boost.Geometry has no poses, so each test first carries the simpler shape into the other's frame.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_GEOMETRY_NO_ROBUSTNESS  // Rescaling to integers costs time, and later releases drop it.

#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/register/segment.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include "core/model/overloaded.hpp"
#include "oracle/peers/adapter.hpp"
#include "oracle/peers/rings.hpp"

BOOST_GEOMETRY_REGISTER_POINT_2D(graze::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_SEGMENT(graze::Segment, graze::Point, a, b)

namespace graze::peers {
namespace {

namespace bg = boost::geometry;

using BoostRing = bg::model::ring<Point>;

class Boost {
public:
    using Shape = std::variant<Point, Segment, Circle, BoostRing>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        using Result = std::optional<Shape>;
        const Overloaded convert{
            [](const Point& point) -> Result { return point; },
            [](const Segment& segment) -> Result { return segment; },
            [](const Circle& disc) { return disc.open ? Result() : disc; },
            [](const Polygon& polygon) -> Result {
                if (!is_plain(polygon) || polygon.rings.size() > 1) return std::nullopt;
                BoostRing ring(polygon.rings[0].begin(), polygon.rings[0].end());
                bg::correct(ring);
                return ring;
            },
            [](const auto& /*other*/) -> Result { return std::nullopt; },
        };
        return std::visit(convert, geometry);
    }

    static Motion place_of(const Motion& motion) { return motion; }

    template <class A, class B>
    requires(!std::same_as<A, Circle> &&
             !std::same_as<B, Circle>) bool hits(const A& a, const Motion& place_a, const B& b,
                                                 const Motion& place_b) {
        return bg::intersects(carried(a, place_a.seen_from(place_b)), b);
    }

    template <class B>
    static bool hits(const Circle& a, const Motion& place_a, const B& b, const Motion& place_b) {
        const Point center = place_a.seen_from(place_b)(a.center);
        if constexpr (std::same_as<B, Circle>) {
            return bg::comparable_distance(center, b.center) <= (a.radius + b.radius) * (a.radius + b.radius);
        } else {
            return bg::comparable_distance(center, b) <= a.radius * a.radius;
        }
    }

private:
    static Point carried(Point point, const Motion& motion) { return motion(point); }

    static Segment carried(const Segment& segment, const Motion& motion) {
        return {motion(segment.a), motion(segment.b)};
    }

    const BoostRing& carried(const BoostRing& ring, const Motion& motion) {
        carried_.resize(ring.size());
        std::ranges::transform(ring, carried_.begin(), motion);
        return carried_;
    }

    BoostRing carried_;
};

}  // namespace

std::unique_ptr<PairEngine> make_boost() { return std::make_unique<Adapter<Boost>>(); }

}  // namespace graze::peers
