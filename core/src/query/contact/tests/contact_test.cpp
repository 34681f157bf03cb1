#include <graze/graze.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

Polygon box(double left, double bottom, double right, double top, bool open = false) {
    return {{{{left, bottom}, {right, bottom}, {right, top}, {left, top}}}, open};
}

Collection both(Geometry one, Geometry other) { return {{{std::move(one)}, {std::move(other)}}}; }

/// The same set, which the method for convex shapes does not take.
Geometry doubled(const Geometry& geometry) { return both(geometry, geometry); }

Point moved(Point point, Direction way, double by) { return {point.x + way.x * by, point.y + way.y * by}; }
double apart(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

void expect_normal(Direction normal, Direction expected) {
    EXPECT_NEAR(normal.x, expected.x, 1e-12);
    EXPECT_NEAR(normal.y, expected.y, 1e-12);
}

struct Row {
    const char* name;
    Geometry a;
    Geometry b;
    double length;
    Direction normal;
};

std::vector<Row> overlaps() {
    const Polygon ell{{{{0, 0}, {10, 0}, {10, 1}, {1, 1}, {1, 10}, {0, 10}}}};
    const Polygon spiked{{{{0, 0}, {4, 0}, {4, 4}, {2, 4}, {2, 9}, {2, 4}, {0, 4}}}, true};
    return {
        {"a box in a floor", box(0, -0.5, 1, 2), box(-9, -4, 9, 0), 0.5, {0, 1}},
        {"a box that only touches", box(0, 0, 1, 2), box(-9, -4, 9, 0), 0, {0, 1}},
        {"two discs", Circle{{3, 4}, 4}, Circle{{0, 0}, 2}, 1, {0.6, 0.8}},
        {"a disc on a corner", Circle{{3, 4}, 7}, box(-20, -20, 0, 0), 2, {0.6, 0.8}},
        {"crossed capsules", Capsule{{0, -1}, {0, 9}, 0.5}, Capsule{{-9, 0}, {9, 0}, 0.25}, 1.75, {0, 1}},
        {"just past a seam", box(0, -0.5, 4.125, 3), both(box(-9, -9, 4, 0), box(4, -9, 9, 0)), 0.5, {0, 1}},
        {"a corner that touches a seam",
         Polygon{{{{4, 0}, {5, 1}, {3, 1}}}},
         both(box(0, -9, 4, 0), box(4, -9, 9, 0)),
         0,
         {0, 1}},
        {"into a corner", box(0.625, 0.5, 3, 3), ell, 0.625, {0.6, 0.8}},
        {"a disc in a ring", Circle{{6, 8}, 3}, Arc{{0, 0}, 12}, 1, {-0.6, -0.8}},
        {"a point in a sector", Point{3, 0.5}, Sector{{0, 0}, 5, {1, 0}, {0, 1}}, 0.5, {0, -1}},
        {"a slot with no room", box(0, 1, 1, 2), both(box(-9, -9, 0, 3), box(1, -9, 9, 3)), 2, {0, 1}},
        {"a spike with no interior", box(1, 3.5, 3, 5), spiked, 0.5, {0, 1}},
    };
}

TEST(Penetration, IsTheShortestWayOut) {
    for (const Row& row : overlaps()) {
        SCOPED_TRACE(row.name);
        for (const Shape& a : {Shape(row.a), Shape(doubled(row.a))}) {
            const Penetration found = penetration(a, {}, row.b, {}).value();
            EXPECT_NEAR(found.depth, row.length, 1e-12);
            expect_normal(found.normal, row.normal);
            EXPECT_LT(apart(moved(found.points.on_a, row.normal, row.length), found.points.on_b), 1e-12);
            const Point free = free_position(a, {}, row.b, {});
            EXPECT_FALSE(hits(a, {free}, row.b, {}));
            EXPECT_LT(apart(free, moved({}, row.normal, row.length)), 1e-12);
            EXPECT_FALSE(separation(a, {}, row.b, {}));
        }
    }
}

std::vector<Row> gaps() {
    const Polygon spiked{{{{0, -1}, {0, 1}, {-2, 0}, {2, 2}}}, true};
    const Segment wall{{0, 1}, {0, 0}};
    const Polygon nailed{{{{0, 0}, {1, 0}, {3, -2}, {1, 0}, {1, 1}, {0, 1}}}, true};
    return {
        {"a point over a floor", Point{1, 2}, box(-9, -4, 9, 0), 2, {0, 1}},
        {"two corners", box(3, 4, 5, 5), box(-1, -1, 0, 0), 5, {0.6, 0.8}},
        {"segments on one line", Segment{{3, 0}, {5, 0}}, Segment{{0, 0}, {1, 0}}, 2, {1, 0}},
        {"a capsule and a disc", Capsule{{3, 4}, {9, 9}, 1}, Circle{{0, 0}, 2}, 2, {0.6, 0.8}},
        {"inside an arc", Point{3, 4}, Arc{{0, 0}, 7}, 2, {-0.6, -0.8}},
        {"an open box at rest", box(0, 0, 1, 1, true), box(-9, -4, 9, 0), 0, {0, 1}},
        {"at rest beside a seam", box(0, 0, 1, 1, true), both(box(0, -1, 1, 0), box(1, -1, 2, 0)), 0, {0, 1}},
        {"a point an ulp above", Point{1, 5e-324}, box(-9, -4, 9, 0), 0, {0, 1}},
        {"a spike with no interior at the end of a wall", spiked, wall, 0, {1, 0}},
        {"the same from the wall", wall, spiked, 0, {-1, 0}},
        {"a spike with no interior in the floor", nailed, box(-9, -4, 9, 0), 0, {0, 1}},
    };
}

TEST(Separation, GivesTheNearestPoints) {
    for (const Row& row : gaps()) {
        SCOPED_TRACE(row.name);
        for (const Shape& a : {Shape(row.a), Shape(doubled(row.a))}) {
            const Separation found = separation(a, {}, row.b, {}).value();
            EXPECT_NEAR(found.distance, row.length, 1e-13);
            expect_normal(found.normal, row.normal);
            EXPECT_LT(apart(moved(found.points.on_b, row.normal, row.length), found.points.on_a), 1e-13);
            EXPECT_FALSE(penetration(a, {}, row.b, {}));
            EXPECT_EQ(free_position(a, {}, row.b, {}), Point{});
        }
    }
}

TEST(Separation, LooksPastAVeryShortEdge) {
    for (const auto& [edge, gap] : {std::pair{1e-20, 2.0}, std::pair{1e-12, 1e4}}) {
        const Shape bevelled = Polygon{{{{-1, 0}, {-edge * 1e-17, -edge}, {0, 0}, {0, 1.5}, {-1, 1}}}};
        const Separation found = separation(bevelled, {{-gap, -1}}, box(0, 0, 1, 1), {}).value();
        EXPECT_DOUBLE_EQ(found.distance, gap);
        expect_normal(found.normal, {-1, 0});
    }
}

TEST(Penetration, IsNoneForASegmentThatPointsAtTheEndOfAnother) {
    const Shape slanted = Segment{{}, {9.318919740969251, 11.754051848676419}};
    const Pose pose{{5, -5}, {0.2261309131214726, 0.46786075116492143}};
    EXPECT_FALSE(penetration(slanted, pose, Segment{{0, -1e-316}, {25, 0}}, {{-17.5, -5}, {1, 1}}));
}

TEST(Penetration, PutsTheOtherEndOnTheLowerSideOfAShortEdge) {
    const Geometry core = Polygon{{{{0, 0}, {1, 0.5}, {2, 0.25}, {4e-13, 0}}}};
    for (const double floor : {10.0, 1e4}) {
        const Penetration found =
            penetration(buffered(core, 0.5), {{0, -0.25}}, box(-floor, -floor, floor, 0), {}).value();
        EXPECT_GT(found.other_end.value().depth, 0.49) << floor;
    }
}

TEST(Penetration, OfStarsUnderAVastBufferIsNotRefused) {
    Ring star;
    for (int i = 0; i < 64; ++i) {
        const double angle = i * std::numbers::pi / 32;
        star.push_back(moved({}, {std::cos(angle), std::sin(angle)}, i % 2 == 0 ? 3 : 1));
    }
    const Polygon core{{star}};
    for (const double buffer : {3e3, 1e6, 1e9})
        EXPECT_NEAR(penetration(buffered(core, buffer), {{1, 0}}, core, {}).value().depth, buffer + 5,
                    0.05 + buffer * 1e-9);
}

TEST(Penetration, FindsTheOtherEndPastAVeryShortEdge) {
    Ring ring{{-1e-31, 0}, {-1, 0}, {-1, -1}, {0, -1}, {0, -1e-31}};
    for (std::size_t start = 0; start < ring.size(); ++start) {
        std::ranges::rotate(ring, ring.begin() + 1);
        const Penetration found = penetration(box(-0.25, -0.5, 3, 3), {}, Polygon{{ring}}, {}).value();
        EXPECT_NEAR(apart(found.points.on_b, found.other_end.value().points.on_b), 0.5, 1e-12) << start;
    }
}

TEST(Separation, FindsWhereAnEdgeWithNoInteriorCrosses) {
    const Polygon spiked{{{{0, 0}, {4, 0}, {4, 4}, {2, 4}, {2, 9}, {2, 4}, {0, 4}}}, true};
    const Separation found = separation(Segment{{0, 6}, {5, 6}}, {}, spiked, {}).value();
    EXPECT_EQ(found.distance, 0);
    EXPECT_LT(apart(found.points.on_a, {2, 6}), 1e-13);
}

TEST(Separation, FindsWhereAThinShapePassesThroughASelfCrossing) {
    const Shape bow_tie = Polygon{{{{-1, 1}, {1, -1}, {1, 1}, {-1, -1}}}, true};
    for (const Shape& thin : {Shape(Segment{{0, -8}, {0, 8}}), Shape(Arc{{5, 0}, 5, {0, 1}, {0, -1}})}) {
        for (const auto& found : {separation(thin, {}, bow_tie, {}), separation(bow_tie, {}, thin, {})}) {
            EXPECT_EQ(found.value().distance, 0);
            EXPECT_LT(apart(found->points.on_a, {}), 1e-13);
        }
    }
}

TEST(Penetration, GivesBothEndsOfAnEdge) {
    const Polygon crate = box(7, -0.5, 12, 2);
    for (const Shape& a : {Shape(crate), Shape(doubled(crate))}) {
        const Penetration found = penetration(a, {}, box(-9, -4, 9, 0), {}).value();
        const ManifoldPoint other = found.other_end.value();
        EXPECT_EQ(other.depth, 0.5);
        EXPECT_EQ(std::min(found.points.on_b.x, other.points.on_b.x), 7);
        EXPECT_EQ(std::max(found.points.on_a.x, other.points.on_a.x), 9);
    }
}

TEST(Penetration, GivesBothEndsOfASideWithStraightCorners) {
    Ring crate{{0, -0.5}, {1, -0.5}, {3, -0.5}, {4, -0.5}, {4, 2}, {2, 2}, {0, 2}};
    const Polygon floor{{{{9, 0}, {3.5, 0}, {2, 0}, {-1, 0}, {-9, 0}, {-9, -4}, {9, -4}}}};
    for (std::size_t start = 0; start < 2 * crate.size(); ++start) {
        std::ranges::rotate(crate, crate.begin() + 1);
        if (start == crate.size()) std::ranges::reverse(crate);
        const Penetration found = penetration(Polygon{{crate}}, {}, floor, {}).value();
        std::array ends{found.points, found.other_end.value().points};
        std::ranges::sort(ends, {}, [](const PointPair& end) { return end.on_a.x; });
        EXPECT_EQ(ends[0].on_a, (Point{0, -0.5})) << start;
        EXPECT_EQ(ends[1].on_a, (Point{4, -0.5})) << start;
        EXPECT_EQ(ends[0].feature_b.edge, 2U);
        EXPECT_EQ(ends[1].feature_b.edge, 0U);
    }
}

TEST(Separation, NamesTheEdgeOnASideWithStraightCorners) {
    const Polygon slab{{{{2, 0}, {3, 0}, {4, 0}, {4, 1}, {0, 1}, {0, 0}, {1, 0}}}};
    const Pose pose{{10, 20}, {1, 1}};
    for (const auto& [x, edge] : {std::pair{0.5, 5U}, {1.5, 6U}, {2.5, 0U}, {3.5, 1U}}) {
        for (const Shape& other : {Shape(Point{x, -1}), Shape(Segment{{x, -1}, {x, -2}})})
            EXPECT_EQ(separation(other, pose, slab, pose).value().points.feature_b.edge, edge) << x;
    }
}

TEST(Penetration, GivesEachEndOfATiltedEdgeItsOwnDepth) {
    const Polygon tilted{{{{0, -0.5}, {4, -0.25}, {4, 2}, {0, 2}}}};
    const Polygon steep{{{{0, -0.5}, {4, 0.25}, {4, 2}, {0, 2}}}};
    for (const Shape& floor : {Shape(box(-9, -4, 9, 0)), Shape(doubled(box(-9, -4, 9, 0)))}) {
        const ManifoldPoint other = penetration(tilted, {}, floor, {}).value().other_end.value();
        EXPECT_NEAR(other.depth, 0.25, 1e-14);
        EXPECT_LT(apart(other.points.on_a, {4, -0.25}) + apart(other.points.on_b, {4, 0}), 1e-14);
        EXPECT_FALSE(penetration(steep, {}, floor, {}).value().other_end);
    }
}

TEST(Penetration, NamesTheMemberRingAndEdgeAsTheyWereGiven) {
    const Polygon frame{{box(-9, -9, 9, 9).rings[0], {}, {{-5, -5}, {-5, -5}, {5, -5}, {5, 5}, {-5, 5}}}};
    const Collection level{{{Polygon{}}, {both(Point{50, 50}, frame)}}};
    const PointPair points = penetration(Circle{{4.5, 0}, 1}, {}, level, {}).value().points;
    EXPECT_EQ(points.feature_b, (FeatureId{2, 2, 2}));
    EXPECT_EQ(penetration(Chain{{{}, {}, {}}}, {}, Point{}, {}).value().points.feature_a.edge, 1U);
}

TEST(Penetration, GoesByTheSizeAndNotByTheCoordinates) {
    const Pose turned{{1e15, -3e15}, {2, 1}};
    const Penetration found = penetration(box(1e9, 1e9 - 0.25, 1e9 + 1, 1e9 + 1), turned,
                                          box(1e9 - 4, 1e9 - 4, 1e9 + 4, 1e9), turned)
                                  .value();
    EXPECT_NEAR(found.depth, 0.25, 1e-12);
    expect_normal(found.normal, {-0.8, 0.6});
}

TEST(Penetration, PassesOverAPlaceThatLiesBetweenTheDoubles) {
    const Pose pose{{0x1p40, 0}};
    const Shape disc = Circle{{}, 4 - 1e-6};
    const Shape hollow = Arc{{0.3, 0}, 4, {0, 1}, {1, 0}};
    const Penetration found = penetration(disc, pose, hollow, pose).value();
    EXPECT_NEAR(found.depth, std::hypot(4.3, 4), 1e-3);
    EXPECT_LT(apart(free_position(disc, pose, hollow, pose), moved(pose.at, found.normal, found.depth)),
              0.01);
}

TEST(Penetration, ScalesFromSubnormalsToTheLargestNumbers) {
    for (const double unit : {0x1p-1060, 0x1p-500, 0x1p300}) {
        const Shape a = Circle{{0, 3 * unit}, 4 * unit};
        const Shape b = box(-16 * unit, -16 * unit, 16 * unit, 0);
        EXPECT_NEAR(penetration(a, {}, b, {}).value().depth / unit, 1, 1e-9);
        EXPECT_FALSE(hits(a, {free_position(a, {}, b, {})}, b, {}));
    }
}

TEST(Penetration, SeesTheEdgesOfAPolygonOfAFewLeastDoubles) {
    const double least = 5e-324;
    const Shape disc = Circle{{}, 0x1p25 * least};
    const Shape speck = Polygon{{{{-5 * least, -6 * least}, {0, 0}, {-26 * least, least}}}};
    EXPECT_NEAR(penetration(disc, {}, speck, {}).value().depth / least, 0x1p25, 8);
}

TEST(Penetration, OfABufferThatDwarfsTheShapesIsItsRadius) {
    const Shape huge = buffered(box(0, 0, 1, 1), 1e78);
    EXPECT_NEAR(penetration(huge, {{1, 0}}, box(0, 0, 1, 1), {}).value().depth / 1e78, 1, 1e-9);
}

TEST(Penetration, OfManyCopiesIsThatOfOne) {
    const Polygon wedge{{{{-4, -2}, {4, -2}}, {{-2, -1}, {2, 1}, {-2, 1}}}};
    const Arc ring{{}, 2};
    EXPECT_EQ(penetration(doubled(doubled(ring)), {}, wedge, {}).value().depth,
              penetration(ring, {}, wedge, {}).value().depth);
}

TEST(Penetration, TakesNoWayThatOnlyRoundingOpens) {
    const Shape rod = Segment{{-1, 0}, {0, 0}};
    const Shape ends = both(Point{-1, 0}, Segment{{0, -1}, {0, 1424}});
    EXPECT_LT(apart(free_position(rod, {}, ends, {}), {}), 1e-9);
}

TEST(Penetration, PutsTheOtherEndOfATiltedCapsuleOnItsSide) {
    const Capsule tilted{{0, 0}, {4, 3}, 5};
    for (const Shape& floor : {Shape(box(-40, -40, 40, 0)), Shape(doubled(box(-40, -40, 40, 0)))}) {
        const ManifoldPoint other = penetration(tilted, {}, floor, {}).value().other_end.value();
        EXPECT_LT(apart(other.points.on_a, {7, -1}), 1e-13);
        EXPECT_NEAR(other.depth, 1, 1e-13);
    }
}

TEST(Separation, IsFoundWhereTheRoundedDistanceFallsFarShort) {
    const Pose pose{{-4011.999999999999, 8874}, {1, 3.999999999999999}};
    const Separation gap = separation(Point{}, {}, Point{-7716, 5942}, pose).value();
    EXPECT_LT(gap.distance, 1e-11);
    EXPECT_EQ(gap.points.on_a, Point{});
    EXPECT_NEAR(std::hypot(gap.normal.x, gap.normal.y), 1, 1e-15);
}

TEST(Separation, NamesTheEdgeThatADoubledEdgeCrosses) {
    const Shape spike = Polygon{{{{0, 0}, {0, 0}, {1, 0}}}};
    const Shape long_spike = Polygon{{{{0, -5000}, {1, 1}}}, true};
    EXPECT_NE(separation(spike, {}, long_spike, {}).value().points.feature_a.edge, 0U);

    const Shape tiny = Polygon{{{{0, 0}, {0, 0}, {0, 3e-321}}}};
    const Shape across = Polygon{{{{5e-321, 7e-321}, {-3e-321, 0}}}, true};
    EXPECT_NE(separation(tiny, {}, across, {}).value().points.feature_a.edge, 0U);
}

TEST(Separation, FindsWhereADoubledEdgeCrossesByLessThanAnUlp) {
    const Point tip{3.7007893e-08, -8.047937085277791};
    const Shape wedge = buffered(Polygon{{{{0, -8.04793707585}, {0, -8.0479371}, tip}}}, 2e-16);
    const Shape spike =
        Polygon{{{{3.8157779e-08, -8.04793708575691}, {3.5858008e-08, -8.047937084798672}}}, true};
    const PointPair points = separation(wedge, {}, spike, {}).value().points;
    EXPECT_LT(apart(points.on_a, tip), 1e-14);
    EXPECT_NE(points.feature_a.edge, 0U);
}

TEST(Separation, NamesTheEdgeThatAnOpenPointLiesJustInsideOf) {
    const Shape sector = Sector{{5.00000000004, 0}, 1, {-4, 1}, {0, 1}};
    EXPECT_EQ(separation(sector, {}, Polygon{{{{5, 0}}}, true}, {}).value().points.feature_a.edge, 1U);
}

TEST(Penetration, SeesARingWhoseRadiusUnderflowsBesideTheRest) {
    const Shape rings = both(Arc{{}, 5e21}, buffered(Arc{{}, 5e-313}, 1e-312));
    EXPECT_LT(penetration(Point{}, {}, rings, {}).value().depth, 5e21 * 1e-9);
}

TEST(Contact, IsNoneForAnEmptyShapeAndRefusesABadPose) {
    EXPECT_FALSE(penetration(Polygon{}, {}, Point{}, {}));
    EXPECT_FALSE(separation(Point{}, {}, Circle{{}, 0, true}, {}));
    EXPECT_THROW(static_cast<void>(penetration(Point{}, {{}, {0, 0}}, Point{}, {})), InvalidInput);
}

TEST(Penetration, AnswersLargeSmoothShapesAtAnyDepthAndRefusesADeepTangle) {
    tests::Figures figures(3);
    const Shape round = Polygon{{figures.star(10'000, 1)}};
    EXPECT_NEAR(penetration(round, {{0.3, 0.4}}, round, {}).value().depth, 1.5, 1e-6);

    const Shape star = Polygon{{figures.star(10'000, 0.5)}};
    EXPECT_THROW(static_cast<void>(penetration(star, {{0.1, 0}, {5, 1}}, star, {})), InvalidInput);
    EXPECT_EQ(first_contact(star, {{0.1, 0}, {5, 1}}, Slide{{1, 0}}, star, {}), Contact{});
}

/// Calls `check` with each two figures, the first perhaps buffered, at poses where many overlap.
void for_random_pairs(unsigned seed, const auto& check) {
    tests::Figures figures(seed);
    for (const auto& [name_a, core] : figures.one_of_each()) {
        for (const auto& [name_b, b] : figures.one_of_each()) {
            SCOPED_TRACE(testing::Message() << name_a << " and " << name_b);
            const Geometry a = figures.between(0, 1) < 0.3 ? Geometry(buffered(core, 0.125)) : core;
            const Point at{figures.between(-1.5, 1.5), figures.between(-1.5, 1.5)};
            const Pose pose_a{at, figures.turn()};
            check(a, pose_a, b, Pose{{}, figures.turn()});
        }
    }
}

TEST(Contact, HasTheSameBitsWithoutCullingAndWithOtherTrees) {
    for_random_pairs(1, [](const Geometry& a, const Pose& pose_a, const Geometry& b, const Pose& pose_b) {
        for (const Tuning tuning : {Tuning{.fast_stage = false}, Tuning{.low_thresholds = true}}) {
            const Shape first = detail::ShapeAccess::prepare(a, tuning);
            const Shape second = detail::ShapeAccess::prepare(b, tuning);
            EXPECT_EQ(penetration(first, pose_a, second, pose_b), penetration(a, pose_a, b, pose_b));
            EXPECT_EQ(separation(first, pose_a, second, pose_b), separation(a, pose_a, b, pose_b));
        }
    });
}

TEST(Contact, OfConvexShapesIsThatOfTheGeneralSearch) {
    for_random_pairs(2, [](const Geometry& a, const Pose& pose_a, const Geometry& b, const Pose& pose_b) {
        if (const auto deep = penetration(a, pose_a, b, pose_b)) {
            const Penetration general = penetration(doubled(a), pose_a, b, pose_b).value();
            EXPECT_NEAR(deep->depth, general.depth, 1e-12);
            EXPECT_EQ(deep->other_end.has_value(), general.other_end.has_value());
        } else {
            const Separation near = separation(a, pose_a, b, pose_b).value();
            EXPECT_NEAR(near.distance, distance(a, pose_a, b, pose_b).value(), 1e-13);
            EXPECT_LT(apart(near.points.on_a, separation(doubled(a), pose_a, b, pose_b).value().points.on_a),
                      1e-9);
        }
    });
}

TEST(Penetration, LeavesNoShorterWayOut) {
    for_random_pairs(3, [](const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
        const std::optional<Penetration> found = penetration(a, pose_a, b, pose_b);
        if (!found) return;
        EXPECT_LT(apart(free_position(a, pose_a, b, pose_b), moved(pose_a.at, found->normal, found->depth)),
                  1e-9);
        for (int i = 0; i < 200; ++i) {
            const double angle = std::numbers::pi * i / 50;
            const double way = found->depth * (i < 100 ? 0.999999 : 0.7);
            EXPECT_TRUE(
                hits(a, {moved(pose_a.at, {std::cos(angle), std::sin(angle)}, way), pose_a.turn}, b, pose_b));
        }
    });
}

TEST(FirstContact, AtTheStartHasThePointAndNormalOfTheStillContact) {
    const Shape floor = box(-9, -4, 9, 0);
    for (const Shape& crate : {Shape(box(0, -0.5, 1, 1)), Shape(box(0, 0, 1, 1, true))}) {
        const Contact contact = first_contact(crate, {}, Slide{{4, -1}}, floor, {}).value();
        EXPECT_EQ(contact.time, 0);
        expect_normal(contact.normal.value(), {0, 1});
        EXPECT_EQ(contact.point.value().y, 0);
    }
}

}  // namespace
}  // namespace graze
