#include <graze/distance.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
namespace {

constexpr double least_double = std::numeric_limits<double>::denorm_min();

Ring square(double half) { return {{-half, -half}, {half, -half}, {half, half}, {-half, half}}; }

struct Row {
    const char* name;
    Geometry a;
    Geometry b;
    double gap;
};

std::vector<Row> gaps() {
    const Arc upper{{0, 0}, 5, {1, 0}, {-1, 0}};
    const Sector quarter{{0, 0}, 5, {1, 0}, {0, 1}};
    const Polygon frame{{square(20), square(10)}};
    return {
        {"two points", Point{1, 1}, Point{4, 5}, 5},
        {"a foot on a segment", Point{0, 0}, Segment{{7, 1}, {-1, 7}}, 5},
        {"past a segment's end", Point{5, 4}, Segment{{0, 0}, {2, 0}}, 5},
        {"parallel segments", Segment{{0, 0}, {4, 0}}, Segment{{1, 2}, {9, 2}}, 2},
        {"a segment too short to square", Point{5e-162, 1}, Segment{{0, 0}, {1e-161, 0}}, 1},
        {"an arc's centre", Point{0, 0}, upper, 5},
        {"outside an arc's sweep", Point{2, -4}, upper, 5},
        {"opposite a hair of an arc", Point{-3, -4}, Arc{{0, 0}, 5, {3, 4}, {3, std::nextafter(4.0, 5)}}, 10},
        {"opposite a hair that rounding closes", Point{-1, 0}, Arc{{0, 0}, 5, {1e100, 0}, {1e100, 1e-300}},
         6},
        {"opposite the hair that an arc lacks", Point{-1, 0}, Arc{{0, 0}, 5, {1e100, 1e-300}, {1e100, 0}}, 4},
        {"a segment over an arc", Segment{{-9, 7}, {8, 7}}, upper, 2},
        {"a segment within an arc", Segment{{0, 0}, {0, 4}}, upper, 1},
        {"arcs back to back", upper, Arc{{6, 8}, 2, {-1, 0}, {1, 0}}, 3},
        {"a circle within an arc", upper, Arc{{0, 1}, 2}, 2},
        {"arcs about one centre", upper, Arc{{0, 0}, 7, {1, 1}, {-1, 1}}, 2},
        {"beside a sector's edge", quarter, Point{2, -3}, 3},
        {"a disc in a sector's mouth", Sector{{0, 0}, 9, {0, 1}, {1, 0}}, Circle{{3, 4}, 1}, 2},
        {"a disc in a hole", frame, Circle{{1, 0}, 6}, 3},
        {"a polygon in a hole", frame, Polygon{{square(4)}}, 6},
        {"a chain has no closing edge", Chain{{{0, 0}, {0, 9}, {8, 9}, {8, 0}}}, Point{4, -3}, 5},
        {"parallel sides", Polygon{{square(1)}}, Polygon{{{{3, -9}, {5, -9}, {5, 9}, {3, 9}}}}, 2},
        {"past a tiny edge", Polygon{{{{0, 1e-17}, {1e-17, 0}, {9, 0}, {0, 9}}}}, Segment{{3, -2}, {4, -2}},
         2},
        {"the nearest member", Collection{{{Point{9, 0}}, {Point{1, 0}, {{0, 1}, {1, 1}}}}}, Point{}, 2},
        {"deep inside", frame, Point{15, 0}, 0},
        {"on an open rim", Circle{{0, 0}, 5, true}, Point{3, 4}, 0},
        {"on an open polygon with no inside", Polygon{{{{0, 0}, {2, 2}}}, true}, Point{1, 1}, 0},
    };
}

TEST(Distance, IsTheGapInEitherOrderAndUnderAPose) {
    const Pose pose{{1e9, -3}, {2, 1}};
    for (const Row& row : gaps()) {
        SCOPED_TRACE(row.name);
        for (const Pose& both : {Pose{}, pose}) {
            const std::optional<double> gap = distance(row.a, both, row.b, both);
            EXPECT_NEAR(gap.value_or(-1), row.gap, row.gap * 1e-14);
            EXPECT_EQ(gap, distance(row.b, both, row.a, both));
        }
    }
}

TEST(Distance, AnEmptyShapeHasNone) {
    for (const Geometry& empty : std::vector<Geometry>{Collection{}, Polygon{}, Circle{.open = true}}) {
        EXPECT_EQ(distance(empty, Point{}), std::nullopt);
        EXPECT_EQ(distance(Point{}, empty), std::nullopt);
    }
}

TEST(Distance, AMissIsNeverZero) {
    // Both gaps are far below what their doubles resolve.
    EXPECT_GT(distance(Circle{{0, 0}, 1}, Point{1, 1e-30}), 0.0);
    EXPECT_EQ(distance(Segment{{0, 0}, {9 * least_double, least_double}}, Point{least_double, 0}),
              least_double);
}

TEST(Distance, HoldsAtBothEndsOfTheRange) {
    for (const double unit : {least_double, 0x1p-1030, 0x1p-540, 0x1p+325}) {
        const Shape turned = Collection{{{Point{5 * unit, 0}, {{5 * unit, 0}, {2, 1}}}}};
        const Shape disc = Circle{{38 * unit, 44 * unit}, 10 * unit};
        EXPECT_NEAR(distance(turned, disc).value_or(0) / unit, 40, 1e-13) << unit;
    }
    EXPECT_EQ(distance(Point{1e100, 0}, {.at = {1e100, 0}}, Point{-1e100, 0}, {.at = {-1e100, 0}}),
              4 * 1e100);
}

TEST(Distance, PosesThatCancelCostNoAccuracy) {
    const Pose far{{1e30, -3e29}, {3, 1}};
    EXPECT_NEAR(distance(Collection{{{Point{3, 4}, far}}}, {}, Point{}, far).value_or(0), 5, 1e-14);
}

TEST(Distance, NoTuningChangesABit) {
    const auto wheel = [](double radius, int corners) {
        Ring ring;
        for (int i = 0; i < corners; ++i) {
            const double angle = 2 * std::numbers::pi * i / corners;
            ring.push_back({radius * std::cos(angle), radius * std::sin(angle)});
        }
        return ring;
    };
    // Every edge is as near as any other but for rounding.
    for (const Geometry& inside : std::vector<Geometry>{Point{}, Arc{{}, 1}, Polygon{{wheel(1, 60)}}}) {
        const auto measure = [&](Tuning tuning) {
            const Pose pose{{}, {7, 2}};
            return distance(detail::ShapeAccess::prepare(Polygon{{wheel(3, 60), wheel(2, 60)}}, tuning), pose,
                            detail::ShapeAccess::prepare(inside, tuning), pose);
        };
        const std::optional<double> plain = measure({.fast_stage = false});
        EXPECT_EQ(measure({}), plain);
        EXPECT_EQ(measure({.low_thresholds = true}), plain);
    }
}

TEST(Distance, OfConvexShapesIsThatOfTheSearch) {
    tests::Figures figures(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)));
    const auto any = [&](int kind, int edges) -> Geometry {
        const Polygon hull{{figures.star(edges, 1)}};
        const Ring& ring = hull.rings[0];
        return std::array<Geometry, 5>{hull, Polygon{{square(figures.between(0.1, 1))}}, buffered(hull, 0.3),
                                       Segment{ring[0], ring[1]}, Circle{ring[0], 0.3}}[kind];
    };
    int gaps = 0;
    for (int i = 0; i < 1000; ++i) {
        const Geometry a = any(i % 5, 3 + i % 14);
        const Shape b = any(i / 5 % 5, 3 + i % 11);
        const Pose pose_a{{}, figures.turn()};
        const Pose pose_b{{figures.between(-3, 3), figures.between(-3, 3)},
                          i % 2 == 0 ? pose_a.turn : figures.turn()};
        const double gap = distance(a, pose_a, b, pose_b).value();
        const double searched = distance(Collection{{{a}, {a}}}, pose_a, b, pose_b).value();
        ASSERT_NEAR(gap, searched, 1e-13) << i;
        ASSERT_EQ(gap == 0, searched == 0) << i;
        for (const std::string& target : broadphase::vector_targets()) {
            const broadphase::ForcedVectorTarget forced(target);
            ASSERT_EQ(distance(b, pose_b, a, pose_a), gap) << target << ' ' << i;
        }
        gaps += gap > 0 ? 1 : 0;
    }
    EXPECT_GT(gaps, 500);
}

TEST(Distance, DoesNotDependOnTheOrderOfMembersWhereTheGapIsTinyBesideThem) {
    const Placed line{Segment{{0, 0}, {0, 5e49}}};
    const Placed end{Point{}};
    const Point near{4e-294, 0};
    const double alone =
        std::min(distance(line.geometry, near).value(), distance(end.geometry, near).value());
    EXPECT_EQ(distance(Collection{{line, end}}, near), alone);
    EXPECT_EQ(distance(Collection{{end, line}}, near), alone);
}

TEST(Distance, RefusesABadPose) {
    EXPECT_THROW(static_cast<void>(distance(Point{}, {}, Point{}, {.turn = {0, 0}})), InvalidInput);
}

}  // namespace
}  // namespace graze
