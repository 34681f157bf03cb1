// Exact touches under turns that no double can follow, and the stage that each kind needs.
#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include <cmath>
#include <vector>

#include "core/src/base/stage_counts.hpp"
#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

Polygon tile(double x, double y, double side = 1, bool open = false) {
    return {{{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}}, open};
}

Polygon slope(bool open = false) { return {{{{0, 0}, {1, 0}, {0, 1}}}, open}; }

Shape plain(const Geometry& geometry) {
    return detail::ShapeAccess::prepare(geometry, {.fast_stage = false});
}

struct Placed {
    Geometry geometry;
    Pose pose;
};

void expect_hit(const Placed& a, const Placed& b, bool expected) {
    EXPECT_EQ(hits(a.geometry, a.pose, b.geometry, b.pose), expected);
    EXPECT_EQ(hits(b.geometry, CheckedPose(b.pose), a.geometry, CheckedPose(a.pose)), expected);
}

/// Returns the answer.
bool expect_as_plain(const Placed& a, const Placed& b) {
    const bool expected = hits(plain(a.geometry), a.pose, plain(b.geometry), b.pose);
    expect_hit(a, b, expected);
    return expected;
}

/// A turn that moves nothing in a predicate, or that both shapes have, costs it no digits.
TEST(TurnedTouches, TurnsThatCancelNeedNoExactStage) {
    struct Row {
        const char* name;
        Placed a;
        Placed b;
    };
    const Turn one = Turn::degrees(17.3);
    const Turn other = Turn::degrees(-61.9);
    const Point at{0.1, 70.3};
    const Segment level{{-0.7, 0}, {5.3, 0}};
    const Row rows[] = {
        {"points at one place", {Point{}, {at, one}}, {Point{}, {at, other}}},
        {"a point at a segment's origin", {Point{}, {at, one}}, {level, {at, other}}},
        {"a point at an arc's origin",
         {Point{}, {at, one}},
         {Arc{{-0.3, 0}, 0.3, {1, -1}, {1, 1}}, {at, other}}},
        {"a point along the 3-4-5 angle", {Point{}, {{4, 5}, one}}, {level, {{1, 1}, {2, 1}}}},
        {"a hinge", {Segment{{}, {0.3, 0.4}}, {at, one}}, {Segment{{}, {-0.7, 0.1}}, {at, other}}},
        {"a ball that rolls", {Circle{{}, 0.5}, {{0.3, 1.5}, one}}, {tile(0, 0), {}}},
        {"balls that spin", {Circle{{}, 2}, {{1, 1}, one}}, {Circle{{}, 3}, {{4, 5}, other}}},
        {"a tile on its corner", {tile(0, 0), {{0.3, 1}, one}}, {tile(0, 0), {}}},
        {"tiles of one map", {tile(7, 9), {at, one}}, {tile(8, 10), {at, one}}},
        {"tiles as members", {Collection{{{tile(0, 0), {{7, 9}}}}}, {at, one}}, {tile(8, 9), {at, one}}},
        {"tiles along the 3-4-5 angle", {tile(0, 0, 5), {{1, 1}, {2, 1}}}, {tile(0, 0, 5), {{4, 5}, {2, 1}}}},
    };
    for (const auto& [name, a, b] : rows) {
        SCOPED_TRACE(name);
        const std::uint64_t before = exact::stage_counts.exact;
        expect_hit(a, b, true);
        EXPECT_EQ(exact::stage_counts.exact, before);

        int misses = 0;
        for (const double towards : {-1e9, 1e9}) {
            const Point nudged{a.pose.at.x, std::nextafter(a.pose.at.y, towards)};
            misses += expect_as_plain({a.geometry, {nudged, a.pose.turn}}, b) ? 0 : 1;
        }
        EXPECT_GT(misses, 0);
    }
}

TEST(TurnedTouches, AMemberAtItsOwnOriginStillTurns) {
    const Collection arm{{{Point{}, {{5, 0}}}}};
    expect_hit({arm, {{}, {2, 1}}}, {Point{}, {{3, 4}, Turn::degrees(10)}}, true);
    expect_hit({arm, {{}, {2, 1}}}, {Point{}, {{3, std::nextafter(4, 5)}}}, false);
    expect_hit({arm, {{}, {2, 1}}}, {Segment{{}, {6, 8}}, {}}, true);
}

TEST(TurnedTouches, OpenTilesOfATurnedMapMiss) {
    const Pose map = Pose::degrees({0.1, 70.3}, 17.3);
    expect_hit({tile(0, 0, 1, true), map}, {tile(1, 0), map}, false);
    expect_hit({slope(true), map}, {tile(0.5, 0.5), map}, false);
    expect_hit({slope(true), map}, {tile(0.5, std::nextafter(0.5, 0)), map}, true);
    expect_hit({tile(0, 0, 5, true), {{1, 1}, {2, 1}}}, {tile(0, 0, 5), {{4, 5}, {2, 1}}}, false);
}

/// Each tile's place is turned and then rounded, so it misses its neighbour by an ulp, or overlaps it.
TEST(TurnedTouches, RoundedPlacesNeedNoExactStage) {
    tests::Figures figures(1);
    int hitting = 0;
    for (int i = 0; i < 360; ++i) {
        const Pose map{{figures.between(-3, 3), figures.between(-3, 3)}, figures.turn()};
        const Placed a{i % 2 == 0 ? tile(0, 0) : slope(i % 5 == 0), map};
        const int column = i / 2 % 3 - 1;
        const int row = i / 6 % 3 - 1;
        const Placed b{tile(0, 0), {compose(map, {{1.0 * column, 1.0 * row}}).at, map.turn}};
        const bool expected = hits(plain(a.geometry), a.pose, plain(b.geometry), b.pose);
        const std::uint64_t before = exact::stage_counts.exact;
        expect_hit(a, b, expected);
        EXPECT_EQ(exact::stage_counts.exact, before) << i;
        hitting += expected ? 1 : 0;
    }
    EXPECT_TRUE(hitting > 100 && hitting < 260) << hitting;
}

TEST(TurnedTouches, UprightTilesOfAnySizeAreDecidedExactly) {
    // Sums that round to neighbouring doubles, and whose lost parts then pull against their order.
    const std::vector<double> numbers{0, 5e-324, 0x1p-54, 0x1p-53, 0x3p-54, 1 - 0x1p-53, 1, 1 + 0x1p-52};
    for (const double end : numbers) {
        for (const double start : numbers) {
            const Polygon a{{{{-1, 0}, {end, 0}, {end, 1}, {-1, 1}}}};
            const Polygon b{{{{-start, 0}, {2, 0}, {2, 1}, {-start, 1}}}};
            for (const double from : {0.0, 0x1p-54, -0x1p-53}) {
                for (const double to : numbers) expect_as_plain({a, {{from, 0}}}, {b, {{to, 0}}});
            }
        }
    }
}

}  // namespace
}  // namespace graze
