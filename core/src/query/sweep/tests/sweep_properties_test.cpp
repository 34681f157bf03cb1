// Sweeps against the tests of still shapes, which share none of their events, and against their plain twin.
#include <gtest/gtest.h>

#include <cmath>

#include <graze/distance.hpp>
#include <graze/hit.hpp>
#include <graze/sweep.hpp>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/query/sweep/tests/tracks.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
namespace {

unsigned seed() { return static_cast<unsigned>(GTEST_FLAG_GET(random_seed)); }

struct Trial {
    Placed a;
    Placed b;
    Motion motion;

    std::optional<Contact> contact(Tuning tuning = {}) const {
        const Shape first = detail::ShapeAccess::prepare(a.geometry, tuning);
        const Shape second = detail::ShapeAccess::prepare(b.geometry, tuning);
        const std::optional<Contact> found = first_contact(first, a.pose, motion, second, b.pose);
        EXPECT_EQ(hits_during(first, a.pose, motion, second, b.pose), found.has_value());
        return found;
    }

    std::optional<Contact> plain_contact() const {
        return first_contact(detail::ShapeAccess::prepare(a.geometry, {.fast_stage = false}), a.pose, motion,
                             detail::ShapeAccess::prepare(b.geometry, {.fast_stage = false}), b.pose);
    }

    Trial swapped() const {
        if (const auto* slide = std::get_if<Slide>(&motion))
            return {b, a, Slide{{-slide->by.x, -slide->by.y}}};
        const auto [about, turn, clockwise] = std::get<Swing>(motion);
        return {b, a, Swing{about, {turn.p, -turn.q}, !clockwise}};
    }

    double angle() const {
        const auto& swing = std::get<Swing>(motion);
        return std::atan2(std::abs(swing.turn.q), swing.turn.p) * (swing.is_clockwise() ? -2 : 2);
    }

    /// `a` at about this time, but exactly on its path if the time is short or the motion a swing.
    Geometry a_at(double time) const {
        if (const auto* slide = std::get_if<Slide>(&motion)) {
            return Collection{{{Collection{{a}}, {{slide->by.x * time, slide->by.y * time}}}}};
        }
        const auto& swing = std::get<Swing>(motion);
        const Turn turn =
            time == 1 ? swing.turn : Turn{std::cos(angle() * time / 2), std::sin(angle() * time / 2)};
        const Placed at_pivot{Collection{{a}}, {{-swing.about.x, -swing.about.y}}};
        return Collection{{{Collection{{at_pivot}}, {swing.about, turn}}}};
    }

    Point velocity(Point point) const {
        if (const auto* slide = std::get_if<Slide>(&motion)) return slide->by;
        const Point about = std::get<Swing>(motion).about;
        return {(about.y - point.y) * angle(), (point.x - about.x) * angle()};
    }
};

void expect_no_hit_before(const Trial& trial, double time) {
    const Shape b = trial.b.geometry;
    for (int eighth = 0; eighth <= 8 && eighth / 8.0 < time - 1e-9; ++eighth) {
        const double sample = eighth / 8.0;
        EXPECT_FALSE(hits(trial.a_at(sample), {}, b, trial.b.pose)) << "at " << sample;
    }
}

void expect_a_touch(const Trial& trial, const Contact& contact) {
    ASSERT_TRUE(contact.point && contact.normal);
    EXPECT_LT(distance(trial.a_at(contact.time), {}, trial.b.geometry, trial.b.pose), 1e-8);
    if (contact.time == 0) return;
    EXPECT_LT(distance(*contact.point, trial.a_at(contact.time)), 1e-8);
    EXPECT_LT(distance(*contact.point, {}, trial.b.geometry, trial.b.pose), 1e-8);
    const auto [x, y] = *contact.normal;
    const Point velocity = trial.velocity(*contact.point);
    EXPECT_NEAR(x * x + y * y, 1, 1e-14);
    EXPECT_LT(x * velocity.x + y * velocity.y, 1e-8);
}

/// Returns whether they hit after the start.
bool expect_properties(const Trial& trial) {
    const std::optional<Contact> contact = trial.contact();
    EXPECT_EQ(trial.contact({.fast_stage = false}), contact);
    EXPECT_EQ(trial.contact({.low_thresholds = true, .volumes = {.outer = Volume::disc}}), contact);
    const std::optional<Contact> swapped = trial.swapped().contact();
    EXPECT_NEAR(swapped ? swapped->time : 2, contact ? contact->time : 2, 1e-9);
    expect_no_hit_before(trial, contact ? contact->time : 2);
    if (contact) expect_a_touch(trial, *contact);
    return contact && contact->time > 0;
}

TEST(SweepProperties, HoldOnALattice) {
    tests::Lattice lattice(seed());
    int later_hits = 0;
    for (int i = 0; i < 600 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        later_hits += expect_properties({{lattice.geometry(), lattice.pose()},
                                         {lattice.geometry(), lattice.pose()},
                                         lattice.motion()})
                          ? 1
                          : 0;
    }
    EXPECT_GT(later_hits, 60);
}

Geometry with_buffer(tests::Lattice& lattice, const Geometry& core) {
    return buffered(core, std::array{0.5, 1.0, 1.0, 2.0}[lattice.below(4)], lattice.below(2) == 0);
}

TEST(SweepProperties, HoldWithBuffers) {
    tests::Lattice lattice(seed());
    int later_hits = 0;
    for (int i = 0; i < 600 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Geometry a = with_buffer(lattice, lattice.geometry());
        const Geometry b = i % 3 == 0 ? with_buffer(lattice, lattice.geometry()) : lattice.geometry();
        const Trial trial{{a, lattice.pose(7)}, {b, lattice.pose()}, lattice.motion()};
        later_hits += expect_properties(i % 2 == 0 ? trial : trial.swapped()) ? 1 : 0;
    }
    EXPECT_GT(later_hits, 50);
}

/// Where it stops for a slide, which is checked against the exact tests.
std::optional<Point> checked_free_position(const Trial& trial) {
    const Slide slide = std::get<Slide>(trial.motion);
    const Point from = trial.a.pose.at;
    const std::optional<Point> at =
        free_position(trial.a.geometry, trial.a.pose, slide, trial.b.geometry, trial.b.pose);
    const std::optional<Contact> contact = trial.contact();
    EXPECT_EQ(at.has_value(),
              contact && !hits(trial.a.geometry, trial.a.pose, trial.b.geometry, trial.b.pose));
    if (!at || !contact) return at;
    EXPECT_NEAR(at->x, from.x + slide.by.x * contact->time, 1e-11);
    EXPECT_NEAR(at->y, from.y + slide.by.y * contact->time, 1e-11);
    const Shape a = detail::ShapeAccess::prepare(trial.a.geometry, {.fast_stage = false});
    const Shape b = detail::ShapeAccess::prepare(trial.b.geometry, {.fast_stage = false});
    EXPECT_FALSE(ever_hit(sweep::RelativeMotion({from, *at}, {}),
                          {detail::ShapeAccess::prepared(a), trial.a.pose},
                          {detail::ShapeAccess::prepared(b), trial.b.pose}));
    EXPECT_EQ(free_position(a, trial.a.pose, slide, b, trial.b.pose), at);
    return at;
}

TEST(SweepProperties, ASlideStopsFreeAndNear) {
    tests::Lattice lattice(seed());
    int stops = 0;
    for (int i = 0; i < 300 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Geometry a = i % 3 == 0 ? with_buffer(lattice, lattice.geometry()) : lattice.geometry();
        const Point way = lattice.point(4);
        const Pose start{{way.x * -2, way.y * -2}, lattice.pose().turn};
        const Trial trial{{a, start}, {lattice.geometry(), lattice.pose(1)}, Slide{{way.x * 3, way.y * 3}}};
        stops += checked_free_position(trial) ? 1 : 0;
    }
    EXPECT_GT(stops, 80);
}

TEST(SweepProperties, WhatHasLandedMovesAsItDoesThePlainWay) {
    tests::Lattice lattice(seed());
    tests::Figures figures(seed());
    int later_hits = 0;
    int misses = 0;
    for (int i = 0; i < 90 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const bool open = lattice.below(2) == 0;
        const Polygon crate{{{{-0.3, -0.4}, {0.3, -0.4}, {0.3, 0.4}, {-0.3, 0.4}}}, open};
        const std::array<Geometry, 4> movers{Circle{{}, 0.3, open}, Capsule{{0, -0.2}, {0, 0.4}, 0.3, open},
                                             crate, buffered(crate, 0.1, open)};
        const std::array<Geometry, 3> floors{Polygon{{{{-1, 0}, {-1, -1}, {1, -1}, {1, 0}}}},
                                             Segment{{-1, -0.3}, {1, 0.4}},
                                             Polygon{{{{-2, 0}, {0, 0}, {1, 0}, {2, 0.7}, {2, -1}}}}};
        const Turn turn = lattice.below(2) == 0 ? Turn{} : Turn::degrees(figures.between(-30, 30));
        Trial trial{{movers[lattice.below(4)], {{figures.between(-1.2, 1.2), 3}, turn}},
                    {floors[lattice.below(3)], {{}, turn}},
                    Slide{{0, -5}}};
        const std::optional<Point> landed = checked_free_position(trial);
        if (!landed) continue;
        trial.a.pose.at = *landed;
        const exact::Vec<double> along = exact::rotor_of(turn);
        for (const Point by :
             {Point{along.x, along.y}, {-along.x, -along.y}, {1, 0.35}, {0.1, -0.2}, {0, 1}}) {
            trial.motion = Slide{by};
            const std::optional<Contact> contact = trial.contact();
            EXPECT_EQ(contact, trial.plain_contact());
            checked_free_position(trial);
            later_hits += contact && contact->time > 0 ? 1 : 0;
            misses += contact ? 0 : 1;
        }
    }
    EXPECT_GT(later_hits, 50);
    EXPECT_GT(misses, 50);
}

TEST(SweepProperties, OpenTanglesMeetAsTheyDoThePlainWay) {
    tests::Lattice lattice(seed());
    int later_hits = 0;
    for (int i = 0; i < 150 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Geometry open =
            i % 5 == 0 ? Geometry(Circle{{0, 1}, 1, true}) : tests::tangle(lattice, 0, 3, true);
        const int top = static_cast<int>(lattice.below(3));
        const int bottom = top - static_cast<int>(lattice.below(3));
        const std::array<Geometry, 3> others{tests::tangle(lattice, bottom, top, i % 2 == 0),
                                             Chain{tests::level_ring(lattice, bottom, top)},
                                             lattice.geometry()};
        const Motion motion = i % 4 == 0 ? lattice.motion() : Slide{{8, 0}};
        const Trial trial{{open, {{lattice.number(2) - 3, 0}}}, {others[i % 3]}, motion};
        const std::optional<Contact> contact = trial.contact({.low_thresholds = i % 7 < 4});
        EXPECT_EQ(contact, trial.plain_contact());
        later_hits += contact && contact->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 5);
}

/// All its corners are at whole distances from the origin.
Geometry about_the_origin(tests::Lattice& lattice, unsigned least, unsigned most) {
    const auto radius = [&] { return 5.0 * (least + lattice.below(most - least + 1)); };
    const auto way = [&] {
        Direction found = std::array<Direction, 3>{{{5, 0}, {4, 3}, {3, 4}}}[lattice.below(3)];
        for (unsigned quarters = lattice.below(3); quarters > 0; --quarters) found = {-found.y, found.x};
        return found;
    };
    const auto corner = [&] {
        const auto [x, y] = way();
        const double length = radius() / 5;
        return Point{x * length, y * length};
    };
    const auto open = [&] { return lattice.below(3) > 0; };
    switch (lattice.below(8)) {
        case 0: return corner();
        case 1: return Arc{{}, radius(), way(), way()};
        case 2: return Sector{{}, radius(), way(), way(), {open(), open(), open()}};
        case 3: return Circle{corner(), 5, open()};
        case 4: return buffered(Segment{corner(), corner()}, 5, open());
        case 5:
            return Collection{
                {{about_the_origin(lattice, least, most)}, {about_the_origin(lattice, least, most)}}};
        case 6: return Polygon{{{corner(), corner(), corner()}, tests::round_ring(4, 50)}, open()};
        default: {
            const Point first = corner();
            return Polygon{{{first, corner(), corner(), first, corner()}}, open()};
        }
    }
}

TEST(SweepProperties, WhatGrazesAboutThePivotSwingsAsItDoesThePlainWay) {
    tests::Lattice lattice(seed());
    int later_hits = 0;
    int misses = 0;
    for (int i = 0; i < 300 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Trial trial{{about_the_origin(lattice, i % 2, 1 + i % 2)},
                          {about_the_origin(lattice, 2, 3), {{}, {-1, 3}}},
                          Swing::degrees({}, i % 3 == 0 ? -90 : 360)};
        const std::optional<Contact> contact = trial.contact({.low_thresholds = true});
        EXPECT_EQ(contact, trial.plain_contact());
        later_hits += contact && contact->time > 0 ? 1 : 0;
        misses += contact ? 0 : 1;
    }
    EXPECT_GT(later_hits, 10);
    EXPECT_GT(misses, 50);
}

TEST(SweepProperties, APointThatSlidesAlongASlitHitsWhereThatEnds) {
    const Shape slit = Polygon{{{{0, 0}, {3, 0}, {0, 0}, {0, -2}, {5, -2}, {5, 2}, {0, 2}}}, true};
    EXPECT_EQ(first_contact(Point{-1, 0}, {}, Slide{{8, 0}}, slit, {}).value().time, 0.5);
    EXPECT_EQ(first_contact(Point{-1, 1}, {}, Slide{{8, 0}}, slit, {}).value().time, 0.125);
    EXPECT_FALSE(hits_during(Point{1, 0}, {}, Swing::degrees({1, 0}, 90), slit, {}));
}

TEST(SweepProperties, ALongRowOnItsFloorHasANormalWithinTheLimitOfADepth) {
    const Collection row = tests::row_of(Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}, 100, 1);
    EXPECT_EQ(first_contact(row, {{0, 1}}, Slide{{1, -1}}, row, {}).value().normal, (Direction{0, 1}));
}

TEST(SweepProperties, AnEdgeThatSwingsOntoADiscAtThePivotHasTheDiscsNormal) {
    const Shape wedge = Polygon{{{{0, 0}, {-3, -4}, {1, -4}}}, true};
    for (const double degrees : {-120, 120}) {
        const Contact contact =
            first_contact(wedge, {}, Swing::degrees({}, degrees), Circle{{0, 9}, 9}, {}).value();
        EXPECT_NEAR(contact.normal.value().y, -1, 1e-12);
    }
}

TEST(SweepProperties, AnOpenBufferInsideAConvexPolygonHitsItAtOnce) {
    const auto prepared = [](const Geometry& geometry) {
        return detail::ShapeAccess::prepare(geometry, {.low_thresholds = true});
    };
    const Shape inner = prepared(buffered(Chain{{{0, 0}, {1, 0}, {1, 1}}}, 1, true));
    const Shape outer = prepared(Polygon{{{{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}}});
    EXPECT_TRUE(hits_during(inner, {}, Slide{{1, 0}}, outer, {}));
    EXPECT_TRUE(hits_during(outer, {}, Slide{}, inner, {}));
}

Trial aimed(tests::Figures& figures, const Geometry& a, const Geometry& b, bool swings) {
    const Placed mover{a, {{-3, figures.between(-1, 1)}, figures.turn()}};
    const Placed target{b, {{0, figures.between(-1, 1)}, figures.turn()}};
    const Point somewhere{figures.between(-2, 0), figures.between(-2, 2)};
    return {mover, target,
            swings ? Motion(Swing{somewhere, figures.turn()}) : Slide{{somewhere.x + 4, somewhere.y}}};
}

TEST(SweepProperties, HoldForEveryTwoKindsOfShape) {
    tests::Figures figures(seed());
    int later_hits = 0;
    for (const auto& a : figures.one_of_each()) {
        for (const auto& b : figures.one_of_each()) {
            SCOPED_TRACE(a.name + " against " + b.name);
            later_hits +=
                expect_properties(aimed(figures, a.geometry, b.geometry, figures.between(0, 1) < 0.5)) ? 1
                                                                                                       : 0;
        }
    }
    EXPECT_GT(later_hits, 30);
}

TEST(SweepProperties, TheConvexFilterKeepsTiesAtEveryScale) {
    tests::Lattice lattice(seed());
    int later_hits = 0;
    for (int i = 0; i < 1500; ++i) {
        const double scale = std::ldexp(1, 15 * static_cast<int>(lattice.number(2)));
        const auto scaled = [&](Point point) { return Point{point.x * scale, point.y * scale}; };
        // Turning each shape's coordinates one way and its pose the other keeps the ties, and makes floats
        // round.
        const auto placed = [&](Ring ring) {
            for (Point& corner : ring)
                corner = scaled({3 * corner.x - 4 * corner.y, 4 * corner.x + 3 * corner.y});
            const Point at = lattice.point();
            return Placed{Polygon{{ring}}, {scaled({5 * at.x, 5 * at.y}), {2, -1}}};
        };
        Trial trial{placed(lattice.box()), placed(i % 2 == 0 ? lattice.box() : lattice.ring(3)),
                    lattice.motion()};
        if (i % 3 == 0) trial.a.geometry = Point(std::get<Polygon>(trial.a.geometry).rings[0][0]);
        if (i % 5 == 0) std::swap(trial.a, trial.b);
        auto* swing = std::get_if<Swing>(&trial.motion);
        Point& length = swing != nullptr ? swing->about : std::get<Slide>(trial.motion).by;
        length = scaled({5 * length.x, 5 * length.y});
        const std::optional<Contact> contact = trial.contact();
        ASSERT_EQ(contact, trial.contact({.volumes = {.outer = Volume::disc}})) << i;
        later_hits += contact && contact->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 150);
}

TEST(SweepProperties, TurnedTilesAreMetAsTheyAreThePlainWay) {
    tests::Lattice lattice(seed());
    tests::Figures figures(seed());
    int later_hits = 0;
    for (int i = 0; i < 200 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const auto tile = [&] { return Polygon{{lattice.box()}, lattice.below(3) == 0}; };
        const std::array<Geometry, 3> movers{tile(), with_buffer(lattice, tile()), lattice.point()};
        const Collection map{{{tile()}, {tile(), {lattice.point(2)}}, {tile(), {lattice.point(2)}}}};
        const Pose pose{{figures.between(-9, 9), 0.3}, i % 4 == 0 ? Turn{} : figures.turn()};
        const exact::Vec<double> way = exact::vec<double>(lattice.point(2));
        const exact::Vec<double> by = turned(way, exact::rotor_of(pose.turn)) * 4;
        Trial trial{{movers[i % 3], pose}, {map, pose}, Slide{point(by)}};
        if (i % 5 < 3) trial.a.pose.at = point(exact::vec<double>(pose.at) - by * 0.75);
        const std::optional<Contact> contact = trial.contact();
        EXPECT_EQ(contact, trial.plain_contact());
        later_hits += contact && contact->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 25);
}

TEST(SweepProperties, EveryVectorTargetFiltersRoundAndConcaveShapes) {
    tests::Figures figures(seed());
    const auto any = [&](int kind, int edges) -> Geometry {
        const Ring ring = figures.star(edges, 0.4);
        const double radius = figures.between(0.01, 0.6);
        return std::array<Geometry, 5>{Circle{ring[0], radius}, Capsule{ring[0], ring[1], radius},
                                       Polygon{{ring}}, Chain{ring}, buffered(Polygon{{ring}}, radius)}[kind];
    };
    int later_hits = 0;
    for (int i = 0; i < 150 && !HasFailure(); ++i) {
        const Trial trial = aimed(figures, any(i % 5, 3 + i % 7), any(i / 5 % 5, 3 + i % 11), i % 2 == 0);
        const std::optional<Contact> plain = trial.plain_contact();
        for (const std::string& target : broadphase::vector_targets()) {
            const broadphase::ForcedVectorTarget forced(target);
            EXPECT_EQ(trial.contact(), plain) << target << ' ' << i;
        }
        if (plain) expect_a_touch(trial, *plain);
        later_hits += plain && plain->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 40);
}

TEST(SweepProperties, EveryVectorTargetListsTheFirstContact) {
    for (const std::string& target : broadphase::vector_targets()) {
        const broadphase::ForcedVectorTarget forced(target);
        tests::Figures figures(seed());
        for (int i = 0; i < 400; ++i) {
            const Polygon a{{figures.star(3 + i % 14, 1)}};
            Polygon b{{figures.star(3 + i % 11, 1)}};
            if (i % 3 == 0) std::ranges::reverse(b.rings[0]);
            const Trial trial = aimed(figures, a, b, i % 4 < 2);
            // A polygon that is given a volume has no hull.
            ASSERT_EQ(trial.contact(), trial.contact({.volumes = {.outer = Volume::disc}}))
                << target << ' ' << i;
        }
    }
}

}  // namespace
}  // namespace graze
