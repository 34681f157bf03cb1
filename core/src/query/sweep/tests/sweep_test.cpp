#include <graze/sweep.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "core/src/base/stage_counts.hpp"
#include "core/src/query/sweep/tests/box.hpp"
#include "core/src/query/sweep/tests/tracks.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

using tests::box;

constexpr double least_double = std::numeric_limits<double>::denorm_min();
constexpr double above_1 = 1 + 0x1p-52;

struct Row {
    const char* name;
    Geometry a;
    Motion motion;
    Geometry b;
    std::optional<Contact> contact;
};

std::optional<Contact> at(double time, Point point, Direction normal) { return Contact{time, point, normal}; }
const std::optional<Contact> never;
const std::optional<Contact> at_once = Contact{};

void expect_row(const Row& row, Tuning tuning) {
    SCOPED_TRACE(row.name);
    const Shape a = detail::ShapeAccess::prepare(row.a, tuning);
    const Shape b = detail::ShapeAccess::prepare(row.b, tuning);
    const std::optional<Contact> found = first_contact(a, {}, row.motion, b, {});
    EXPECT_EQ(hits_during(a, {}, row.motion, b, {}), row.contact.has_value());
    ASSERT_EQ(found.has_value(), row.contact.has_value());
    if (!found) return;
    EXPECT_NEAR(found->time, row.contact->time, 1e-13 * row.contact->time);
    ASSERT_TRUE(found->point && found->normal);
    if (!row.contact->point) return;
    EXPECT_NEAR(found->point->x, row.contact->point->x, 1e-12);
    EXPECT_NEAR(found->point->y, row.contact->point->y, 1e-12);
    EXPECT_NEAR(found->normal->x, row.contact->normal->x, 1e-12);
    EXPECT_NEAR(found->normal->y, row.contact->normal->y, 1e-12);
}

void expect_rows(const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        expect_row(row, {});
        expect_row(row, {.fast_stage = false});
    }
}

TEST(Sweep, Slides) {
    const Segment wall{{4, -9}, {4, 9}};
    const Polygon unit = box({0, 0}, {1, 1});
    expect_rows({
        {"a bullet", Point{}, Slide{{1e100, 0}}, wall, at(4e-100, {4, 0}, {-1, 0})},
        {"at the last instant", Point{}, Slide{{4, 1}}, wall, at(1, {4, 1}, {-1, 0})},
        {"one double short", Point{}, Slide{{std::nextafter(4.0, 0), 1}}, wall, never},
        {"touching, and leaving", Point{4, 0}, Slide{{-1, 0}}, wall, at_once},
        {"along a segment's line", Point{4, -13}, Slide{{0, 8}}, wall, at(0.5, {4, -9}, {0, -1})},
        {"a point through a point", Point{}, Slide{{6, 8}}, Point{3, 4}, at(0.5, {3, 4}, {-0.6, -0.8})},
        {"a hair past a point", Point{}, Slide{{8, least_double}}, Point{3, 0}, never},
        {"a graze of discs", Circle{{-3, 2}, 1}, Slide{{9, 0}}, Circle{{}, 1}, at(1.0 / 3, {0, 1}, {0, 1})},
        {"one double wide", Circle{{-3, 2 * above_1}, 1}, Slide{{9, 0}}, Circle{{}, 1}, never},
        {"a disc within an arc", Circle{{}, 1}, Slide{{6, 8}}, Arc{{}, 5, {1, 0}, {0, 1}},
         at(0.4, {3, 4}, {-0.6, -0.8})},
        {"out through its gap", Circle{{}, 1}, Slide{{6, 8}}, Arc{{}, 5, {0, 1}, {1, 0}}, never},
        {"an arc's irrational end", Arc{{}, 2, {1, 1}, {0, 1}}, Slide{{4, 0}}, wall,
         at(1 - std::sqrt(0.125), {4, std::numbers::sqrt2}, {-1, 0})},
        {"face to face, aslant", unit, Slide{{4, 2}}, box({3, 1}, {4, 2}), at(0.5, {3, 1}, {-1, 0})},
        {"no motion", unit, Slide{}, wall, never},
        {"nothing", Collection{}, Slide{{9, 0}}, wall, never},
    });
}

TEST(Sweep, Swings) {
    const Segment flipper{{0, 0}, {5, 0}};
    const Swing quarter{{}, {1, 1}};
    const double to_3_4 = std::atan2(4, 3) / (std::numbers::pi / 2);
    expect_rows({
        {"through a point", flipper, quarter, Point{1.5, 2}, at(to_3_4, {1.5, 2}, {0.8, -0.6})},
        {"the tip grazes a disc", flipper, quarter, Circle{{6, 8}, 5}, at(to_3_4, {3, 4}, {-0.6, -0.8})},
        {"one double smaller", flipper, quarter, Circle{{6, 8}, std::nextafter(5.0, 0)}, never},
        {"the tip grazes a wall", flipper, Swing{{}, {0, 1}}, Segment{{-9, 5}, {9, 5}},
         at(0.5, {0, 5}, {0, -1})},
        {"the other way", flipper, Swing{{}, {1, -1}}, Point{0, 2}, never},
        {"the long way", flipper, Swing{{}, {-1, -1}}, Point{0, 2}, at(1, {0, 2}, {-1, 0})},
        {"a full turn", flipper, Swing{{}, {-1, -0.0}}, Point{0, 2}, at(0.25, {0, 2}, {1, 0})},
        {"a full turn back", flipper, Swing::degrees({}, -360), Point{0, 2}, at(0.75, {0, 2}, {-1, 0})},
        {"no turn", flipper, Swing{{}, {3, 0}}, Point{0, 2}, never},
        {"along a circle", Point{5, 0}, quarter, Arc{{}, 5, {3, 4}, {-1, 0}},
         at(to_3_4, {3, 4}, {0.8, -0.6})},
    });
}

TEST(Sweep, TimesAnAngleThatNoDoubleHolds) {
    const Shape wall = Segment{{0, 0x1p-800}, {0x1p301, 0x1p-800}};
    EXPECT_EQ(first_contact(Point{0x1p300, 0}, {}, Swing{{}, {0x1p300, 0x1p-799}}, wall, {}).value().time,
              0.25);
}

TEST(Sweep, OpenShapes) {
    const Polygon crate = box({0, 0}, {1, 1}, true);
    const Polygon floor = box({-9, -1}, {9, 0});
    const Polygon bow_tie{{{{-4, -1}, {4, 1}, {4, -1}, {-4, 1}}}, true};
    const Sector slice{{}, 5, {1, 0}, {0, 1}, {.arc = true}};
    expect_rows({
        {"along a floor", crate, Slide{{5, 0}}, floor, never},
        {"a hair into it", crate, Slide{{5, -least_double}}, floor, at_once},
        {"along it to a step", crate, Slide{{8, 0}}, Polygon{{{{-9, 0}, {3, 0}, {3, 0.5}, {9, -1}}}},
         at(0.25, {3, 0.5}, {-1, 0})},
        {"up to a wall", crate, Slide{{3, 0}}, Segment{{4, -9}, {4, 9}}, never},
        {"a graze", Circle{{-3, 2}, 1, true}, Slide{{9, 0}}, Circle{{}, 1}, never},
        {"a spike has no inside", Point{1, -1}, Slide{{0, 2}}, Polygon{{{{0, 0}, {4, 0}}}, true}, never},
        {"a kept corner, for an instant", Point{-1, 1}, Slide{{4, -4}}, slice, at(0.25, {}, {-1, 0})},
        {"a removed tip", Point{5, -1}, Slide{{0, 4}}, slice, never},
        {"flat on a kept edge at the end", Segment{{0, -2}, {5, -2}}, Slide{{0, 2}},
         Sector{{}, 5, {1, 0}, {0, 1}, {.to = true, .arc = true}}, at(1, {}, {0, -1})},
        {"through a bow tie's knot half way", Segment{{-4, -2}, {-4, 2}}, Slide{{8, 0}}, bow_tie, at_once},
    });
}

TEST(Sweep, BufferedShapes) {
    const Segment wall{{4, -9}, {4, 9}};
    const Capsule pill{{0, 0}, {0, 2}, 1};
    const Capsule open_pill{{0, 0}, {0, 2}, 1, true};
    const Arc bowl{{}, 7, {1, 0}, {0, 1}};
    const Polygon spiked{{{{6, 1}, {2, 1}, {6, 1}, {6, 5}, {9, 5}, {9, -5}, {6, -5}}}, true};
    const auto nested = [](double more) { return buffered(buffered(Segment{{}, {0, 1}}, 1), more, true); };
    expect_rows({
        {"an end on a wall", Capsule{{-2, 0}, {}, 1}, Slide{{6, 0}}, wall, at(0.5, {4, 0}, {-1, 0})},
        {"a side on a point", pill, Slide{{6, 0}}, Point{4, 1}, at(0.5, {4, 1}, {-1, 0})},
        {"both buffered", pill, Slide{{4, 0}}, Capsule{{5, 1}, {9, 1}, 2}, at(0.5, {3, 1}, {-1, 0})},
        {"end to end", pill, Slide{{6, 8}}, Capsule{{6, 10}, {9, 10}, 4}, at(0.5, {3.6, 6.8}, {-0.6, -0.8})},
        {"a graze", pill, Slide{{8, 0}}, Point{4, -1}, at(0.5, {4, -1}, {0, 1})},
        {"one double wide", pill, Slide{{8, 0}}, Point{4, -above_1}, never},
        {"an open graze", open_pill, Slide{{8, 0}}, Point{4, -1}, never},
        {"a sum that no double holds", nested(0x1p-80), Slide{{8, 0}}, Point{1, 0.5}, at_once},
        {"and stops short", nested(0x1p-80), Slide{{-8, 0}}, Point{above_1, 0.5}, never},
        {"within an arc", Point{}, Slide{{6, 8}}, buffered(bowl, 2), at(0.5, {3, 4}, {-0.6, -0.8})},
        {"a disc within it", Circle{{}, 1}, Slide{{6, 8}}, buffered(bowl, 2), at(0.4, {3, 4}, {-0.6, -0.8})},
        {"an arc around a point", buffered(bowl, 2), Slide{{-6, -8}}, Point{}, at(0.5, {}, {0.6, 0.8})},
        {"outside an arc", Point{9, 12}, Slide{{-6, -8}}, buffered(bowl, 3), at(0.5, {6, 8}, {0.6, 0.8})},
        {"a spike is not there", open_pill, Slide{{10, 0}}, Polygon{{{{2, 1}, {5, 1}}}, true}, never},
        {"but the wall behind it is", Capsule{{-1, 3}, {0, 0}, 2}, Slide{{8, 0}}, spiked,
         at(0.5, {6, 0}, {-1, 0})},
        {"a swing", Capsule{{}, {9, 0}, 3}, Swing{{}, {1, 1}}, Point{0, 5},
         at(std::atan2(4, 3) / (std::numbers::pi / 2), {0, 5}, {0.8, -0.6})},
        {"around a corner, and into the edge beyond", Point{0, 2}, Swing{{}, {0, -1}},
         Capsule{{}, {-9, 0}, 2, true}, never},
        {"and on", Point{0, 2}, Swing{{}, {-1, -1}}, Capsule{{}, {-9, 0}, 2, true},
         at(2.0 / 3, {0, -2}, {0, -1})},
    });
}

TEST(Sweep, ASeamInAFlatFloorIsFlat) {
    const Polygon left{{{{-4, 0}, {-4, -4}, {0, -4}, {0, 0}}}};
    const Polygon right{{{{0, 0}, {4, -4}, {4, 0}}}};
    const std::array<Geometry, 4> floors{Collection{{{left}, {right}}}, Collection{{{right}, {left}}},
                                         Polygon{{left.rings[0], right.rings[0]}},
                                         Collection{{{Segment{{-4, 0}, {}}}, {Segment{{}, {4, 0}}}}}};
    const std::array<Geometry, 6> movers{Point{},           Polygon{{{{0, 0}, {1, 2}, {-1, 2}}}},
                                         box({}, {4, 1}),   box({}, {4, 1}, true),
                                         Circle{{0, 1}, 1}, Capsule{{0, 1}, {0, 2}, 1, true}};
    for (const Geometry& floor : floors) {
        for (const Geometry& mover : movers) {
            for (const double x : {-30, -5, 0, 30}) {
                // The same landing, turned by the 3-4-5 angle.
                const Point from{0.6 * x - 4, 0.8 * x + 3};
                const Contact turned = first_contact(mover, {from, {2, 1}}, Slide{{-2 * from.x, -2 * from.y}},
                                                     floor, {{}, {2, 1}})
                                           .value();
                EXPECT_NEAR(turned.normal->x, -0.8, 1e-12);
                EXPECT_EQ(first_contact(mover, {{x, 5}}, Slide{{-2 * x, -10}}, floor, {}).value().normal,
                          (Direction{0, 1}));
            }
        }
    }
}

TEST(Sweep, ASeamIsFlatWhereOneSideIsOnlyTouched) {
    const auto floor = [](bool left_is_open, bool right_is_open) {
        return Collection{{{box({-4, -4}, {0, 0}, left_is_open)}, {box({0, -4}, {4, 0}, right_is_open)}}};
    };
    const Collection sunk{{{box({-4, -4}, {4, 0}, true)}, {Polygon{{{{0, 0}, {-1, -2}, {1, -2}}}}}}};
    const Collection spiked{{{Polygon{{{{0, 0}, {-4, 0}}}, true}}, {box({0, -4}, {4, 0})}}};
    const Point ray{-4, 3};
    const Polygon dart{{{ray, {-8, 5}, {-8, 7}}}, true};
    const Slide slide{{8, -6}};
    const std::optional<Contact> flat = at(0.5, {}, {0, 1});
    expect_rows({
        {"into the closed side", ray, slide, floor(true, false), flat},
        {"into the open side", ray, slide, floor(false, true), flat},
        {"both open", ray, slide, floor(true, true), flat},
        {"an open mover", dart, slide, floor(false, false), flat},
        {"a corner in an open edge", ray, slide, sunk, flat},
        {"the floor moves", floor(true, false), Slide{{-8, 6}}, ray, at(0.5, ray, {0, -1})},
        {"a spike is no floor", ray, slide, spiked, at(0.5, {}, {-0.8, 0.6})},
        {"along a floor to a wall", box({-3, 0}, {-2, 1}, true), Slide{{4, 0}},
         Collection{{{floor(false, false)}, {box({0, 0}, {1, 1})}}}, at(0.5, {}, {-1, 0})},
    });
}

TEST(Sweep, ASeamIsFlatWhereAnOpenPieceIsSlidAlongOrGrazed) {
    const auto with_tile = [](const Geometry& floor) {
        return Collection{{{floor}, {box({0, -2}, {3, 0})}}};
    };
    const Polygon floor = box({-4, -4}, {4, 0}, true);
    const Polygon clockwise{{{{-4, -4}, {-4, 0}, {4, 0}, {4, -4}}}, true};
    const Polygon tangled{{{{-4, 0}, {12, 0}, {12, 4}, {-4, -4}}}, true};
    const Sector half{{1, 0}, 5, {-1, 0}, {1, 0}, OpenPieces::all()};
    const Point ray{-2, 0};
    const Slide slide{{4, 0}};
    const std::optional<Contact> flat = at(0.5, {}, {0, 1});
    expect_rows({
        {"an edge", ray, slide, with_tile(floor), flat},
        {"an edge of a clockwise ring", ray, slide, with_tile(clockwise), flat},
        {"an edge of a tangled ring", ray, slide, with_tile(tangled), flat},
        {"a spoke", ray, slide, with_tile(half), flat},
        {"the side of a buffer", ray, slide, with_tile(Capsule{{-4, -1}, {4, -1}, 1, true}), flat},
        {"the end of a buffer", ray, slide, with_tile(Capsule{{0, -1}, {0, -4}, 1, true}), flat},
        {"a rim", ray, slide, with_tile(Circle{{0, -1}, 1, true}), flat},
        {"a box", box({-3, 0}, {-2, 1}), slide, with_tile(floor), flat},
        {"a swing", Point{-5, 5}, Swing::degrees({0, 5}, 180), with_tile(floor), flat},
        {"the floor slides", with_tile(floor), Slide{{-4, 0}}, ray, at(0.5, ray, {0, -1})},
        {"the floor swings", with_tile(floor), Swing::degrees({0, 5}, 180), Point{5, 5},
         at(0.5, {5, 5}, {1, 0})},
        {"a ceiling is no floor", ray, slide, with_tile(box({-4, 0}, {4, 4}, true)), at(0.5, {}, {-1, 0})},
    });
}

TEST(Sweep, TiesUnderOneTurnTakeNoExactNumbers) {
    const Shape tile = box({0, -1}, {1, 0});
    const Shape tiles = Collection{{{box({0, -1}, {1, 0})}, {box({0, -1}, {1, 0}), {{1, 0}}}}};
    const Pose pose{{3.1, -7.3}, Turn::degrees(17)};
    const Pose above{{3.1, -6.3}, pose.turn};
    const std::array<Shape, 3> resting{box({0.1, 0}, {0.7, 1}, true), box({0.3, 0}, {1.9, 1}, true),
                                       Capsule{{0.3, 0.3}, {0.7, 0.3}, 0.3, true}};
    const std::uint64_t before = exact::stage_counts.exact;
    for (const Shape& shape : resting) {
        for (const Shape& floor : {tile, tiles}) {
            EXPECT_NEAR(first_contact(shape, above, Slide{{0, -4}}, floor, pose).value().time, 0.25, 1e-12);
            EXPECT_FALSE(hits_during(shape, pose, Slide{{1, 1}}, floor, pose));
            EXPECT_TRUE(hits_during(shape, pose, Slide{{1, 0}}, floor, pose));
        }
    }
    EXPECT_EQ(exact::stage_counts.exact, before);
}

TEST(Sweep, NearTiesOfTurnedMembersAndNestedBuffersTakeNoExactNumbers) {
    const Polygon tilted{{{{0.1, 0.3}, {2.1, std::nextafter(0.3, 1)}, {1, 2}}}};
    const Pose turned{{}, Turn::degrees(17)};
    const Shape member = Collection{{{tilted, turned}}};
    const Shape nested = buffered(buffered(tilted, 0.1), 0.2);
    const Shape floor = Collection{{{box({-9, -2}, {9, -1}), turned}}};
    const std::uint64_t before = exact::stage_counts.exact;
    EXPECT_TRUE(first_contact(member, {}, Slide{{1, -4}}, floor, {}));
    EXPECT_TRUE(first_contact(nested, turned, Slide{{1, -4}}, floor, {}));
    EXPECT_EQ(exact::stage_counts.exact, before);
}

TEST(Sweep, TheFootOfARampHasItsSlopeOnAFloorWithNoInside) {
    const Shape crate = box({-3, 0}, {-2, 1}, true);
    const Polygon ramp{{{{0, 0}, {4, 0}, {4, 3}}}};
    const std::array<Geometry, 4> floors{Segment{{-4, 0}, {4, 0}}, Segment{{4, 0}, {-4, 0}},
                                         Chain{{{-4, 2}, {-4, 0}, {4, 0}}},
                                         Chain{{{4, 0}, {-4, 0}, {-4, -2}}}};
    for (const Geometry& floor : floors) {
        const Shape ground = Collection{{{floor}, {ramp}}};
        const Direction met = first_contact(crate, {}, Slide{{3, 0}}, ground, {}).value().normal.value();
        const Direction back = first_contact(ground, {}, Slide{{-3, 0}}, crate, {}).value().normal.value();
        EXPECT_LT(std::hypot(met.x + 0.6, met.y - 0.8), 1e-12);
        EXPECT_LT(std::hypot(back.x - 0.6, back.y + 0.8), 1e-12);
    }
}

TEST(Sweep, RestTakesNoExactNumbers) {
    const Shape tile = box({-0.7, -0.7}, {0.7, 0});
    const std::array<Shape, 3> resting{Circle{{}, 0.3, true}, Capsule{{}, {0, 0.9}, 0.3, true},
                                       box({-0.2, -0.3}, {0.2, 0.9}, true)};
    const std::uint64_t before = exact::stage_counts.exact;
    for (const Shape& shape : resting) {
        const Pose pose{{0.1, 0.3}};
        EXPECT_FALSE(hits_during(shape, pose, Slide{{1.7, 0}}, tile, {}));
        EXPECT_FALSE(hits_during(shape, pose, Slide{{1.7, 0.01}}, tile, {}));
        EXPECT_EQ(free_position(shape, pose, Slide{{1.7, -0.01}}, tile, {}), pose.at);
        EXPECT_NEAR(
            first_contact(shape, {{0.1, std::nextafter(0.3, 1)}}, Slide{{0.1, -1}}, tile, {}).value().time,
            0x1p-54, 0x1p-90);
    }
    EXPECT_EQ(exact::stage_counts.exact, before);
}

TEST(Sweep, NeedlesEnterOpenPolygonsAlongTheirEdges) {
    const Polygon step{{{{0, 0}, {4, 0}, {4, 1}, {9, 1}, {9, -1}, {0, -1}}}, true};
    const Polygon slit{{{{0, 0}, {4, 0}, {0, 0}, {0, 1}, {9, 1}, {9, -1}, {0, -1}}}, true};
    const Chain chain{{{-3, 0}, {-2, 0}, {0, 0}}};
    const Polygon spike{{{{-9, 0}, {0, 0}, {-9, 0}, {-10, 1}, {-10, -1}}}};
    const Polygon lone{{{{0, 0}}, {{-9, 0}, {-10, 1}, {-10, -1}}}};
    for (const Geometry& needle : std::array<Geometry, 4>{Segment{{-1, 0}, {0, 0}}, chain, spike, lone}) {
        for (const Polygon& target : {step, slit}) {
            EXPECT_EQ(first_contact(needle, {}, Slide{{8, 0}}, target, {}).value().time, 0.5);
            EXPECT_FALSE(first_contact(needle, {}, Slide{{4, 0}}, target, {}));
        }
    }
}

TEST(Sweep, AHitMayBeginBetweenEdgesThatOnlyPassThroughACorner) {
    // The second ring cancels the left wing of the bow tie, up to its self-crossing.
    const Polygon wing{{{{-4, -1}, {4, 1}, {4, -1}, {-4, 1}}, {{-4, -1}, {0, 0}, {-4, 1}}}, true};
    EXPECT_EQ(first_contact(Segment{{-6, -9}, {-6, 9}}, {}, Slide{{8, 0}}, wing, {}).value().time, 0.75);
}

TEST(Sweep, APointThatSlidesAlongASlitHitsWhereThatEnds) {
    const Shape slit = Polygon{{{{0, 0}, {3, 0}, {0, 0}, {0, -2}, {5, -2}, {5, 2}, {0, 2}}}, true};
    EXPECT_EQ(first_contact(Point{-1, 0}, {}, Slide{{8, 0}}, slit, {}).value().time, 0.5);
    EXPECT_EQ(first_contact(Point{-1, 1}, {}, Slide{{8, 0}}, slit, {}).value().time, 0.125);
    EXPECT_FALSE(hits_during(Point{1, 0}, {}, Swing::degrees({1, 0}, 90), slit, {}));
}

TEST(Sweep, ALongRowOnItsFloorHasANormalWithinTheLimitOfADepth) {
    const Collection row = tests::row_of(Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}, 100, 1);
    EXPECT_EQ(first_contact(row, {{0, 1}}, Slide{{1, -1}}, row, {}).value().normal, (Direction{0, 1}));
}

TEST(Sweep, AnEdgeThatSwingsOntoADiscAtThePivotHasTheDiscsNormal) {
    const Shape wedge = Polygon{{{{0, 0}, {-3, -4}, {1, -4}}}, true};
    for (const double degrees : {-120, 120}) {
        const Contact contact =
            first_contact(wedge, {}, Swing::degrees({}, degrees), Circle{{0, 9}, 9}, {}).value();
        EXPECT_NEAR(contact.normal.value().y, -1, 1e-12);
    }
}

TEST(Sweep, AnOpenBufferInsideAConvexPolygonHitsItAtOnce) {
    const auto prepared = [](const Geometry& geometry) {
        return detail::ShapeAccess::prepare(geometry, {.low_thresholds = true});
    };
    const Shape inner = prepared(buffered(Chain{{{0, 0}, {1, 0}, {1, 1}}}, 1, true));
    const Shape outer = prepared(Polygon{{{{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}}});
    EXPECT_TRUE(hits_during(inner, {}, Slide{{1, 0}}, outer, {}));
    EXPECT_TRUE(hits_during(outer, {}, Slide{}, inner, {}));
}

TEST(Sweep, UsesExactNumbersOnlyWhenItMust) {
    const auto exact_solves = [](double height, double length) {
        const std::uint64_t before = exact::stage_counts.exact;
        EXPECT_TRUE(first_contact(Circle{{-3, height}, 0.3}, {}, Slide{{length, 0}}, Circle{{}, 0.3}, {}));
        return exact::stage_counts.exact - before;
    };
    EXPECT_EQ(exact_solves(0.5, 9.1), 0U);
    EXPECT_EQ(exact_solves(std::nextafter(0.6, 0), 9.1), 0U);
    EXPECT_GT(exact_solves(0.6, 9.1), 0U);
}

TEST(Sweep, RefusesWhatHasNoMeaning) {
    const Shape point = Point{};
    const auto refusal = [&](const Pose& of_a, const Motion& motion, const Pose& of_b) {
        EXPECT_THROW((void)hits_during(point, of_a, motion, point, of_b), InvalidInput);
        try {
            (void)first_contact(point, of_a, motion, point, of_b);
        } catch (const InvalidInput& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    using testing::StartsWith;
    EXPECT_THAT(refusal({}, Slide{{2e100, 0}}, {}), StartsWith("motion: by: 2e+100 is out of range"));
    EXPECT_THAT(refusal({}, Swing{{NAN, 0}}, {}), StartsWith("motion: about: NaN"));
    EXPECT_THAT(refusal({}, Swing{{}, {0, 0}}, {}), StartsWith("motion: a turn of [0, 0]"));
    EXPECT_THAT(refusal({{NAN, 0}}, Slide{}, {}), StartsWith("pose of a"));
    EXPECT_THAT(refusal({}, Slide{}, {{}, {0, 0}}), StartsWith("pose of b"));
    EXPECT_THROW((void)Swing::degrees({}, 360.1), InvalidInput);
}

}  // namespace
}  // namespace graze
