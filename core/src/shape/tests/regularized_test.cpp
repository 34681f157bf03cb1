#include "core/src/shape/regularized.hpp"

#include <algorithm>
#include <future>
#include <random>

#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/src/shape/prepare/prepare.hpp"

namespace graze::shape {
namespace {

const Part& part_of(const Shape& shape) { return detail::ShapeAccess::prepared(shape).parts().front(); }

TEST(Regularized, IsThePartItselfUnlessItIsOpenAndDoubled) {
    const Ring spiked{{0, 0}, {2, 0}, {9, 0}, {2, 0}, {2, 2}};
    const Ring bow_tie{{0, 0}, {1, 0}, {2, 0}, {0, 2}, {2, 2}};
    for (const Shape& shape : {Shape(Polygon{{spiked}}), Shape(Polygon{{bow_tie}, true}), Shape(Point{})})
        EXPECT_EQ(regularized(part_of(shape)), &part_of(shape));
    for (const Shape& shape : {Shape(Polygon{{bow_tie, bow_tie}, true}), Shape(Polygon{{{{1, 1}}}, true})})
        EXPECT_EQ(regularized(part_of(shape)), nullptr);
}

TEST(Regularized, IsOneForAllThreads) {
    const Shape shape = Polygon{{{{0, 0}, {2, 0}, {9, 0}, {2, 0}, {2, 2}}}, true};
    const auto ask = [&] { return regularized(part_of(shape)); };
    auto other = std::async(std::launch::async, ask);
    const Part* own = ask();
    EXPECT_EQ(own, other.get());
    EXPECT_EQ(std::get<PreparedPolygon>(own->primitive).edges.root().box, (Box{{0, 0}, {2, 2}}));
}

/// Also checks that each edge lies on the one that it names.
Polygon closure_of(const Polygon& source) {
    const Shape shape = source;
    const Part* part = regularized(part_of(shape));
    if (part == nullptr) return {};
    if (part == &part_of(shape)) return {source.rings};
    const auto& prepared = std::get<PreparedPolygon>(part->primitive);
    Polygon closure;
    for (std::uint32_t i = 0; i < prepared.points.size(); ++i) {
        if (std::ranges::binary_search(prepared.ring_starts, i)) {
            closure.rings.emplace_back();
        } else {
            const auto [r, k] = prepared.source_edges[i - 1];
            const Ring& ring = source.rings[r];
            const Shape edge = Segment{ring[k], ring[(k + 1) % ring.size()]};
            EXPECT_TRUE(hits(edge, prepared.points[i - 1]) && hits(edge, prepared.points[i]));
        }
        closure.rings.back().push_back(prepared.points[i]);
    }
    return closure;
}

TEST(Regularized, HoldsJustThePointsThatTheInteriorComesNear) {
    std::mt19937 random(1);
    const auto any_point = [&](int steps) {
        return Point{static_cast<double>(random() % (2 * steps + 1)) / steps,
                     static_cast<double>(random() % (2 * steps + 1)) / steps};
    };
    const Shape speck = Polygon{{{{-1e-6, -1e-6}, {1e-6, -1e-6}, {0, 1e-6}}}};
    for (int trial = 0; trial < 100; ++trial) {
        Polygon polygon{{Ring(1 + random() % 8), Ring(1 + random() % 4)}, true};
        for (Ring& ring : polygon.rings) std::ranges::generate(ring, [&] { return any_point(1); });
        const Shape open = polygon;
        const Shape closure = closure_of(polygon);
        for (int i = 0; i < 10; ++i) {
            const Point at = any_point(2);
            ASSERT_EQ(hits(closure, at), hits(open, {}, speck, {at})) << trial;
        }
    }
}

}  // namespace
}  // namespace graze::shape
