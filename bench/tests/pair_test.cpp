#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/pair/contests.hpp"
#include "bench/suites/pair/curves.hpp"
#include "bench/suites/pair/workloads.hpp"
#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench {
namespace {

using testing::IsSupersetOf;

std::size_t edges_of(const Geometry& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    return polygon ? polygon->rings.at(0).size() : 1;
}

TEST(PairWorkloads, HitAsOftenAsTheySayWithOverlappingBoxes) {
    for (const PairWorkload& workload : pair_workloads()) {
        for (const std::size_t edges : {workload.sizes.all.front(), workload.sizes.quick.back()}) {
            SCOPED_TRACE(workload.name + "/" + std::to_string(edges));
            const PairCases cases = cases_of(workload, edges, 16);
            int hitting = 0;
            for (const PosedPair& pair : cases.pairs) {
                const Geometry& a = cases.pool_a[pair.a];
                const Geometry& b = cases.pool_b[pair.b];
                hitting += hits(a, pair.pose_a, b, pair.pose_b);
                EXPECT_EQ(edges_of(b), edges);
                EXPECT_TRUE(workload.name == "point-point" ||
                            overlap(Bounds(a).under(pair.pose_a), Bounds(b).under(pair.pose_b)));
            }
            EXPECT_EQ(hitting, workload.name == "locked" ? 0 : workload.name == "tiles" ? 16 : 8);
        }
    }
}

TEST(PairWorkloads, NameAllFifteenPairsFirst) {
    EXPECT_EQ(pair_workloads()[0].name, "point-point");
    EXPECT_EQ(pair_workloads()[6].name, "segment-arc");
    EXPECT_EQ(pair_workloads()[14].name, "polygon-polygon");
}

Contest contest_of(const std::string& workload, std::size_t size) {
    for (const Contest& contest : pair_contests({.oracle_edges = 25'000, .pair_cases = 256})) {
        if (contest.workload == workload && contest.size == size) return contest;
    }
    throw std::invalid_argument("no such contest");
}

std::vector<std::string> entrants_in(const Contest& contest) {
    std::vector<std::string> names;
    names.reserve(contest.entrants.size());
    for (const Entrant& entrant : contest.entrants) names.push_back(entrant.name);
    return names;
}

std::size_t mistakes_in_a_lap(const Course& course, std::string_view engine) {
    const auto runner = course.enter(engine);
    std::size_t mistakes = 0;
    for (std::size_t step = 0; step < course.steps; ++step) {
        runner->step();
        mistakes += runner->mistakes();
    }
    return mistakes;
}

TEST(PairContests, EnterEachPeerWhereItHasTheShapes) {
    for (const peers::Peer& peer : peers::available()) {
        const auto entered = [&](const std::string& workload, std::size_t size) {
            return std::ranges::count(entrants_in(contest_of(workload, size)), peer.name) == 1;
        };
        EXPECT_TRUE(entered("disc-polygon", 8)) << peer.name;
        EXPECT_EQ(entered("polygon-polygon", 65536), peer.name != "box2d");
        EXPECT_EQ(entered("pies", 16), peer.name != "box2d" && peer.name != "chipmunk");
        EXPECT_FALSE(entered("segment-arc", 1)) << peer.name;
    }
}

TEST(PairContests, OnlyOtherLibrariesOnTheSameShapesArePeers) {
    for (const Contest& contest : pair_contests({})) {
        for (const Entrant& entrant : contest.entrants) {
            const bool is_library =
                std::ranges::count(peers::available(), entrant.name, &peers::Peer::name) > 0;
            EXPECT_EQ(entrant.role == Role::peer, is_library || entrant.name == "adapter")
                << contest.row(entrant);
        }
    }
}

TEST(PairContests, TheBareSquaredDistanceIsRightOnDiscs) {
    EXPECT_EQ(mistakes_in_a_lap(contest_of("disc-disc", 1).record(), "squared-distance"), 0);
}

TEST(PairContests, OnlyNaiveIsWrongOnPies) {
    const Contest contest = contest_of("pies", 256);
    EXPECT_THAT(entrants_in(contest), IsSupersetOf({"graze-bare", "graze-outer-sector", "graze-inner-disc"}));
    const Course course = contest.record();
    EXPECT_GT(course.scrutiny.sampled, 0);
    for (const Entrant& entrant : contest.entrants) {
        EXPECT_EQ(mistakes_in_a_lap(course, entrant.name) > 0, entrant.name == "naive") << entrant.name;
    }
}

TEST(PairContests, BothWaysOfTestingClustersAreRight) {
    const Course course = contest_of("clusters", 64).record();
    EXPECT_GT(course.scrutiny.sampled, 0);
    EXPECT_EQ(mistakes_in_a_lap(course, "graze"), 0);
    EXPECT_EQ(mistakes_in_a_lap(course, "simulation"), 0);
}

#ifdef GRAZE_HAS_BOX2D
TEST(PairContests, TheStandInIsShownWrongAtTimes) {
    const Course course = contest_of("arc-sector", 1).record();
    const std::size_t cases = course.steps * course.iterations_a_step;
    EXPECT_THAT(mistakes_in_a_lap(course, "box2d-8gons"),
                testing::AllOf(testing::Gt(0), testing::Lt(cases / 4)));
    EXPECT_EQ(mistakes_in_a_lap(course, "cgal-exact"), 0);
}

TEST(StandIns, AreOctagonsThatBox2dTakes) {
    Random random(3);
    const auto box2d = peers::make_box2d();
    for (int round = 0; round < 500; ++round) {
        for (const figures::Maker make : {figures::point, figures::segment, figures::arc, figures::sector}) {
            const Polygon octagon = octagon_for(make(random, 1));
            ASSERT_EQ(edges_of(octagon), 8);
            ASSERT_TRUE(box2d->accepts(octagon, octagon));
        }
    }
}
#endif

}  // namespace
}  // namespace graze::bench
