// A terrain's work goes by the region, and passes over what is empty or solid.
#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/suites/counts/tally.hpp"

namespace graze::bench {
namespace {

/// Solid from a row on.
Terrain ground(int side, double surface) {
    Terrain terrain(side, side);
    terrain.fill(Polygon{{{{0, surface}, {1e6, surface}, {1e6, 1e6}, {0, 1e6}}}});
    return terrain;
}

TEST(TerrainWork, ACraterCostsTheSameInAnyTerrainAndNeedsNoPredicate) {
    const auto cost = [](int side, Point at) {
        Terrain terrain = ground(side, 100);
        const Shape crater = Circle{{}, 50};
        return spent_on([&] { terrain.carve(crater, {at}); });
    };
    for (const Point at : {Point{120.5, 110.5}, {120.31, 110.93}}) {
        const exact::Counts small = cost(256, at);
        EXPECT_EQ(cost(8192, at).primitive_tests(), small.primitive_tests());
        EXPECT_GT(small.pieces, 0U);
        EXPECT_LT(small.pieces, 101U * 101 / 8);
        EXPECT_EQ(small.signs, 0U);
    }
}

TEST(TerrainWork, AVastShapeCostsPredicatesByTheRowAndNotByThePixel) {
    Terrain terrain(4096, 64);
    const Shape half_plane = Polygon{{{{-1e100, -3e98}, {1e100, 3e98}, {1e100, -1e100}}}};
    EXPECT_LT(spent_on([&] { terrain.fill(half_plane); }).signs, 4096U * 64 / 2);
    EXPECT_GT(terrain.solid_count(), 4096U * 32);
}

TEST(TerrainWork, DistantCornersLeaveNoPixelInDoubt) {
    Ring fan;
    for (int i = 0; i < 16; ++i) fan.insert(fan.end(), {{i * 0.3, 0.1}, {3e15, 3e15 + i * 1e14}});
    for (const Geometry& geometry : std::array<Geometry, 2>{Polygon{{fan}}, Buffered{{{{Chain{fan}}}}, 1}}) {
        Terrain terrain(32, 32);
        const Shape brush = geometry;
        EXPECT_EQ(spent_on([&] { terrain.fill(brush, {{0.013, 0}}); }).signs, 0U);
        EXPECT_GT(terrain.solid_count(), 32U);
    }
}

TEST(TerrainWork, QueriesAndRaysPassOverTheSky) {
    const Terrain terrain = ground(8192, 8000);
    const Shape moon = Circle{{4096, 4000}, 3990};
    const Shape point = Point{};
    EXPECT_LT(spent_on([&] { EXPECT_FALSE(terrain.query(moon)); }).primitive_tests(), 2000U);
    const exact::Counts ray = spent_on([&] {
        EXPECT_TRUE(terrain.cast(point, {{0.3, 0.1}}, {{8000, 9000}}));
    });
    EXPECT_LT(ray.boxes, 100U);
    EXPECT_LE(ray.pair_tests, 2U);
}

}  // namespace
}  // namespace graze::bench
