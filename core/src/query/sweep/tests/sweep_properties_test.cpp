// Sweeps against the tests of still shapes, which share none of their events, and against their plain twin.
#include <gtest/gtest.h>

#include <graze/hit.hpp>

#include "core/src/query/sweep/first_event.hpp"
#include "core/src/query/sweep/tests/trial.hpp"

namespace graze::tests {
namespace {

void expect_no_hit_before(const Trial& trial, double time) {
    const Shape b = trial.b.geometry;
    for (int eighth = 0; eighth <= 8 && eighth / 8.0 < time - 1e-9; ++eighth) {
        const double sample = eighth / 8.0;
        EXPECT_FALSE(hits(trial.a_at(sample), {}, b, trial.b.pose)) << "at " << sample;
    }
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
    Lattice lattice(seed());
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

TEST(SweepProperties, HoldWithBuffers) {
    Lattice lattice(seed());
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
    Lattice lattice(seed());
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
    Lattice lattice(seed());
    Figures figures(seed());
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

TEST(SweepProperties, HoldForEveryTwoKindsOfShape) {
    Figures figures(seed());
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

}  // namespace
}  // namespace graze::tests
