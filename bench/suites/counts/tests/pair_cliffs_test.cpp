// Pairs that are slow for the plain methods: their answers, and the work that those take.
#include <cmath>
#include <functional>

#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "bench/suites/counts/tally.hpp"

namespace graze::bench {
namespace {

/// How many times the work grows when the size grows eightfold.
double growth_of(const std::function<void(int)>& work, int size) {
    const auto tests = [&](int of) {
        return static_cast<double>(spent_on([&] { work(of); }).primitive_tests());
    };
    return tests(8 * size) / tests(size);
}

Ring points_by(int count, const std::function<Point(int)>& point) {
    Ring ring;
    for (int i = 0; i < count; ++i) ring.push_back(point(i));
    return ring;
}

/// Back and forth through the origin, a little farther each time.
Ring folded(int edges, Point way) {
    return points_by(edges, [&](int i) {
        const double along = i % 2 == 0 ? i + 1 : -i;
        return Point{way.x * along, way.y * along};
    });
}

Ring star(int edges, double radius, double notch, Point center = {}) {
    return points_by(edges, [&](int i) {
        const Direction way = Direction::degrees(360.0 * i / edges);
        const double stretch = radius * (i % 2 == 0 ? 1 : notch) / std::hypot(way.x, way.y);
        return Point{center.x + way.x * stretch, center.y + way.y * stretch};
    });
}

Ring unit_square(double x) { return {{x, 0}, {x + 1, 0}, {x + 1, 1}, {x, 1}}; }

TEST(PairCliffs, EdgesOnOneAnotherCostLittleMoreThanTheirNumber) {
    const Pose pose{{0.1, 0.7}, {0.83, 0.37}};
    const auto against = [&](const std::function<Geometry(int)>& partner) {
        const auto work = [&](int edges) {
            const Shape flat = Polygon{{folded(edges, {3, 1})}, true};
            EXPECT_FALSE(hits(flat, pose, Collection{{{partner(edges), pose}}}, {}));
        };
        return growth_of(work, 100);
    };
    EXPECT_LT(against([](int edges) { return Sector{{}, 9.0 * edges, {3, 1}, {0, 1}}; }), 14);
    EXPECT_LT(against([](int edges) { return Chain{folded(edges, {3, 1})}; }), 14);
    EXPECT_LT(against([](int edges) { return Polygon{{folded(edges, {1, 3})}, true}; }), 14);
}

TEST(PairCliffs, SoDoTheyAtATieWithAClearance) {
    const auto work = [](int edges) {
        const Shape chain = Chain{folded(edges, {4, 3})};
        EXPECT_FALSE(within(chain, {}, chain, {.at = {-3, 4}}, {.distance = 5, .strict = true}));
        EXPECT_TRUE(within(chain, {}, chain, {.at = {-3, 4}}, {.distance = 5}));
    };
    EXPECT_LT(growth_of(work, 100), 14);
}

TEST(PairCliffs, APointThatAllEdgesCrossIsVisitedOnce) {
    const auto bow_ties = [](int count, double first) {
        Polygon polygon{.open = true};
        for (int i = 0; i < count; ++i) {
            const double x = first + 4 * i;
            polygon.rings.push_back({{x, 50}, {x + 1, 50}, {-x - 1, -50}, {-x, -50}});
        }
        return polygon;
    };
    EXPECT_TRUE(hits(bow_ties(10, 0), bow_ties(10, 0.5)));
    const auto work = [&](int count) { EXPECT_FALSE(hits(bow_ties(count, 0), bow_ties(count, 2))); };
    EXPECT_LT(growth_of(work, 10), 70) << "a visit for each pair of edges would be cubic";
}

Geometry under(int depth, const Pose& pose, Geometry geometry) {
    for (int i = 0; i < depth; ++i) geometry = Collection{{{std::move(geometry), pose}}};
    return geometry;
}

TEST(PairCliffs, ATouchUnderNestedTurnsCostsInProportionToTheirNumber) {
    const Pose left{.turn = {1e100, 5e-324}};
    const Pose right{.turn = {1e100, -5e-324}};
    const Pose moving{{0.1, 0.2}, left.turn};
    const Polygon square{{unit_square(0)}};
    const Polygon beside{{unit_square(1)}};
    const std::function<void(int)> touches[] = {
        [&](int n) { EXPECT_TRUE(hits(under(n, moving, square), under(n, moving, beside))); },
        [&](int n) { EXPECT_FALSE(hits(under(n, left, square), beside)); },
        [&](int n) { EXPECT_TRUE(hits(under(n, right, square), beside)); },
        [&](int n) { EXPECT_TRUE(hits(under(n / 2, left, under(n / 2, right, square)), beside)); },
        [&](int n) {
            EXPECT_TRUE(hits(under(n, left, Point{3, 4}), Arc{{}, 5}));
        },
        [&](int n) {
            EXPECT_FALSE(hits(under(n, left, Point{3, 4}), Circle{{}, 5, true}));
        },
        [&](int n) { EXPECT_GT(distance(under(n, left, square), beside), 0.0); },
        [&](int n) {
            EXPECT_FALSE(hits_during(under(n, left, square), {{-1, 0}}, Slide{{1, 0}}, beside, {}));
        },
    };
    for (const auto& touch : touches) {
        const auto words = [&](int depth) { return spent_on([&] { touch(depth); }).exact_words; };
        EXPECT_LT(words(192), 10 * words(24)) << &touch - touches;
        EXPECT_LT(words(192), 10'000'000) << &touch - touches;
    }
}

TEST(PairCliffs, RepeatedMembersTieWithoutExactArithmetic) {
    const auto words = [](std::size_t copies) {
        const Geometry discs = Collection{{copies, Placed{Circle{{}, 1}}}};
        const Shape nested = under(40, {.turn = {0.9238795325112867, 0.3826834323650898}}, discs);
        const Swing swing{{-1000, 0}, {1, -0.1}};
        return spent_on([&] { EXPECT_TRUE(first_contact(Point{0, 5}, {}, swing, nested, {})); }).exact_words;
    };
    EXPECT_LE(words(8), 2 * words(1));
}

TEST(PairCliffs, ARayAlongAFloorMeetsNoTieAtItsCorners) {
    const auto doubts = [](int edges) {
        const Shape floor = Polygon{{points_by(edges, [](int i) { return Point{1.0 * i, 0.1}; })}, true};
        const Shape sector = Sector{{0.7, 0}, 0.2, {1, 0}, {-1, 0}};
        return spent_on([&] { EXPECT_FALSE(hits(sector, floor)); }).bounded_signs;
    };
    EXPECT_LE(doubts(512), doubts(8));
}

TEST(PairCliffs, MembersFarFromTheirOriginArePlacedOnce) {
    const auto operations = [](int count) {
        Collection points;
        Collection arcs;
        for (int i = 0; i < count; ++i) {
            points.members.push_back({Point{i * 1e-4, 0}});
            arcs.members.push_back({Arc{{i * 1e-4, 0}, 1, {1, 1}, {-1, 1}}});
        }
        const Pose far{{1000, 1000}, {0.83, 0.37}};
        const Shape a = under(1, far, points);
        const Shape b = under(1, far, arcs);
        return spent_on([&] { EXPECT_NEAR(distance(a, b).value_or(0), 1, 0.01); }).exact_operations;
    };
    EXPECT_LT(operations(32), 4 * 32 * 32);
}

TEST(PairCliffs, TheDistanceOfShapesThatAreNearEverywhereIsNearlyLinear) {
    for (const double notch : {1.0, 0.3}) {
        const auto work = [&](int edges) {
            const Shape hollow = Polygon{{star(edges, 1.25, notch), star(4, 9, 1)}};
            EXPECT_GT(distance(Polygon{{star(edges, 1, notch)}}, {.turn = {1, 1}}, hollow, {}), 0.0);
        };
        EXPECT_LT(growth_of(work, 1024), 12) << notch;
    }
}

TEST(PairCliffs, SoIsThatOfSlantedMembersOfAnySize) {
    for (const double unit : {1.0, 0x1p200, 0x1p-600}) {
        const auto work = [&](int count) {
            Collection teeth;
            for (int i = 0; i < count; ++i)
                teeth.members.push_back(
                    {Segment{{10 * i * unit, 0}, {(10 * i + 3e5) * unit, 4e5 * unit}}, {}});
            const Shape comb = teeth;
            EXPECT_NEAR(distance(comb, {}, comb, {.at = {5 * unit, 0}}).value_or(0) / unit, 4, 1e-6);
        };
        EXPECT_LT(growth_of(work, 256), 12) << unit;
    }
}

TEST(PairCliffs, DistantCornersSpoilNoCulling) {
    for (const double far : {1e7, 1e15, 1e100}) {
        const auto work = [&](int edges) {
            Ring ground = points_by(edges, [&](int i) {
                return Point{200.0 * i / edges - 100, 1.0 * (i % 2)};
            });
            ground.insert(ground.end(), {{far, -far}, {-far, -far}});
            const Shape ball = Polygon{{star(edges, 100, 1, {0, 200})}};
            EXPECT_NEAR(distance(ball, Polygon{{ground}}).value_or(0), 99, 0.1 + far * 1e-12);
        };
        EXPECT_LT(growth_of(work, 1024), 12) << far;
    }
}

TEST(PairCliffs, NorDoesADistantOrigin) {
    for (const Pose& pose : {Pose{}, Pose{{0.1, 0.7}, {0.83, 0.37}}}) {
        const auto work = [&](int edges) {
            const auto saw = [&](double y) {
                return Chain{points_by(edges, [&](int i) { return Point{1e15 + i, y + i % 2}; })};
            };
            EXPECT_NEAR(distance(saw(0), pose, saw(3), pose).value_or(0), std::sqrt(5.0), 1e-9);
            EXPECT_FALSE(hits(saw(0), pose, saw(0x1p-30), pose));
            EXPECT_TRUE(hits(saw(0), pose, saw(0), pose));
        };
        EXPECT_LT(growth_of(work, 64), 12);
    }
}

}  // namespace
}  // namespace graze::bench
