// Boost.Geometry has no poses, so each test first carries the smaller shape into the other's frame.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_GEOMETRY_NO_ROBUSTNESS  // Rescaling to integers costs time, and later releases drop it.

#include <variant>

#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include "bench/pair/engine.hpp"
#include "bench/shapes/motion.hpp"

namespace graze::bench {
namespace {

namespace bg = boost::geometry;

using BoostPoint = bg::model::d2::point_xy<double>;
using BoostSegment = bg::model::segment<BoostPoint>;
using BoostRing = bg::model::ring<BoostPoint>;
using Pool = std::variant<std::vector<BoostPoint>, std::vector<BoostSegment>, std::vector<BoostRing>>;

BoostPoint converted(Point point) { return {point.x, point.y}; }
BoostSegment converted(const Segment& segment) { return {converted(segment.a), converted(segment.b)}; }

BoostRing converted(const Polygon& polygon) {
    BoostRing ring;
    for (const Point corner : polygon.rings.front()) ring.push_back(converted(corner));
    bg::correct(ring);
    return ring;
}

template <class Kind>
Pool pool_of(const std::vector<Geometry>& shapes) {
    std::vector<decltype(converted(Kind{}))> pool;
    pool.reserve(shapes.size());
    for (const Geometry& shape : shapes) pool.push_back(converted(std::get<Kind>(shape)));
    return pool;
}

Pool converted(const std::vector<Geometry>& shapes) {
    if (std::holds_alternative<Point>(shapes.front())) return pool_of<Point>(shapes);
    if (std::holds_alternative<Segment>(shapes.front())) return pool_of<Segment>(shapes);
    return pool_of<Polygon>(shapes);
}

void carry(const BoostPoint& point, const Motion& motion, BoostPoint& out) {
    out = converted(motion({point.x(), point.y()}));
}

void carry(const BoostSegment& segment, const Motion& motion, BoostSegment& out) {
    carry(segment.first, motion, out.first);
    carry(segment.second, motion, out.second);
}

void carry(const BoostRing& ring, const Motion& motion, BoostRing& out) {
    out.resize(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) carry(ring[i], motion, out[i]);
}

bool is_straight(const Geometry& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon ? polygon->rings.size() == 1 && !polygon->open
                   : std::holds_alternative<Point>(shape) || std::holds_alternative<Segment>(shape);
}

class BoostPairs : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override {
        return is_straight(a) && is_straight(b);
    }

    void prepare(const PairCases& cases) override {
        a_ = converted(cases.pool_a);
        b_ = converted(cases.pool_b);
        for (const PosedPair& pair : cases.pairs) {
            pairs_.push_back({pair.a, pair.b, Motion::of(pair.pose_a), Motion::of(pair.pose_b)});
        }
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        const auto test_pools = [&]<class A, class B>(const std::vector<A>& a, const std::vector<B>& b) {
            A carried{};
            for (const std::uint32_t i : order) {
                const MovedPair& pair = pairs_[i];
                carry(a[pair.a], pair.motion_a.seen_from(pair.motion_b), carried);
                hit[i] = bg::intersects(carried, b[pair.b]);
            }
        };
        std::visit(test_pools, a_, b_);
    }

private:
    struct MovedPair {
        std::uint32_t a;
        std::uint32_t b;
        Motion motion_a;
        Motion motion_b;
    };

    Pool a_;
    Pool b_;
    std::vector<MovedPair> pairs_;
};

}  // namespace

std::unique_ptr<PairEngine> make_boost_pairs() { return std::make_unique<BoostPairs>(); }

}  // namespace graze::bench
