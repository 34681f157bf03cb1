// Each filter and shortcut of a sweep against its plain twin, on the cases that it is made for.
#include <gtest/gtest.h>

#include "core/src/query/sweep/tests/tracks.hpp"
#include "core/src/query/sweep/tests/trial.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze::tests {
namespace {

TEST(SweepFilters, OpenTanglesMeetAsTheyDoThePlainWay) {
    Lattice lattice(seed());
    int later_hits = 0;
    for (int i = 0; i < 150 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Geometry open = i % 5 == 0 ? Geometry(Circle{{0, 1}, 1, true}) : tangle(lattice, 0, 3, true);
        const int top = static_cast<int>(lattice.below(3));
        const int bottom = top - static_cast<int>(lattice.below(3));
        const std::array<Geometry, 3> others{tangle(lattice, bottom, top, i % 2 == 0),
                                             Chain{level_ring(lattice, bottom, top)}, lattice.geometry()};
        const Motion motion = i % 4 == 0 ? lattice.motion() : Slide{{8, 0}};
        const Trial trial{{open, {{lattice.number(2) - 3, 0}}}, {others[i % 3]}, motion};
        const std::optional<Contact> contact = trial.contact({.low_thresholds = i % 7 < 4});
        EXPECT_EQ(contact, trial.plain_contact());
        later_hits += contact && contact->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 5);
}

/// All its corners are at whole distances from the origin.
Geometry about_the_origin(Lattice& lattice, unsigned least, unsigned most) {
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
        case 6: return Polygon{{{corner(), corner(), corner()}, round_ring(4, 50)}, open()};
        default: {
            const Point first = corner();
            return Polygon{{{first, corner(), corner(), first, corner()}}, open()};
        }
    }
}

TEST(SweepFilters, WhatGrazesAboutThePivotSwingsAsItDoesThePlainWay) {
    Lattice lattice(seed());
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

TEST(SweepFilters, TheConvexFilterKeepsTiesAtEveryScale) {
    Lattice lattice(seed());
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

TEST(SweepFilters, TurnedTilesAreMetAsTheyAreThePlainWay) {
    Lattice lattice(seed());
    Figures figures(seed());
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

TEST(SweepFilters, RectanglesLandFlatAsTheyDoThePlainWay) {
    Lattice lattice(seed());
    Figures figures(seed());
    int later_hits = 0;
    for (int i = 0; i < 1500 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const auto tile = [&] {
            Ring ring = lattice.box();
            std::ranges::rotate(ring, ring.begin() + lattice.below(4));
            if (lattice.below(2) == 0) std::ranges::reverse(ring);
            return Polygon{{ring}, lattice.below(3) == 0};
        };
        // Corners meet corners, pass them by about an ulp, or are well clear of them.
        const double aside = std::array{0.0, 0x1p-50, -0x1p-48, 0x1p-44, figures.between(-1, 1)}[i % 5];
        const Turn turn = i % 3 == 0 ? figures.turn() : Turn{};
        const exact::Vec<double> rotor = exact::rotor_of(turn);
        const exact::Vec<double> way = exact::vec<double>(lattice.point(2)) * 4;
        const Point start = point(turned(exact::Vec<double>{aside, aside} - way, rotor));
        const Trial trial{
            {tile(), {start, turn}}, {tile(), {{}, turn}}, Slide{point(turned(way * 2, rotor))}};
        const std::optional<Contact> contact = trial.contact();
        EXPECT_EQ(contact, trial.plain_contact());
        later_hits += contact && contact->time > 0 ? 1 : 0;
    }
    EXPECT_GT(later_hits, 400);
}

TEST(SweepFilters, EveryVectorTargetFiltersRoundAndConcaveShapes) {
    Figures figures(seed());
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

TEST(SweepFilters, EveryVectorTargetListsTheFirstContact) {
    for (const std::string& target : broadphase::vector_targets()) {
        const broadphase::ForcedVectorTarget forced(target);
        Figures figures(seed());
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
}  // namespace graze::tests
