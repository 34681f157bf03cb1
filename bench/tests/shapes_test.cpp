#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/shapes/bounds.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

TEST(Figures, ConvexTurnsLeftAtEveryCorner) {
    Random random(1);
    for (const std::size_t edges : {4, 8, 4096}) {
        const Ring ring = std::get<Polygon>(figures::convex(random, edges)).rings[0];
        for (std::size_t i = 0; i < edges; ++i) {
            const Point a = ring[i];
            const Point b = ring[(i + 1) % edges];
            const Point c = ring[(i + 2) % edges];
            ASSERT_GT((b.x - a.x) * (c.y - b.y), (b.y - a.y) * (c.x - b.x));
        }
    }
}

// A shape lies in a box if it misses the box's outline and has a point inside.
TEST(Bounds, HoldTheShapeUnderAnyPose) {
    using namespace figures;
    Random random(2);
    for (int round = 0; round < 40; ++round) {
        for (const Maker make : {point, segment, arc, sector, disc, star}) {
            const Geometry member = make(random, 16);
            const Geometry nested = Collection{{{member, Pose::degrees({3, -2}, random.degrees())}}};
            const Pose pose = round % 4 == 0 ? Pose{{1e9, 0.1}} : Pose::degrees({-7, 5}, random.degrees());
            for (const Geometry& shape : {member, nested}) {
                const auto [min, max] = Bounds(shape).under(pose);
                const Ring outline{min, {max.x, min.y}, max, {min.x, max.y}, min};
                ASSERT_FALSE(hits(shape, pose, Chain{outline}, {}));
                ASSERT_TRUE(hits(shape, pose, Polygon{{outline}}, {}));
            }
        }
    }
    EXPECT_TRUE(Bounds(Collection{}).empty());
    EXPECT_TRUE(Bounds(Polygon{}).empty());
}

}  // namespace
}  // namespace graze::bench
