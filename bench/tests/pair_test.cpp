#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/pair/benchmarks.hpp"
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
            const bool all_touch = workload.name == "tiles" || workload.name == "turned-tiles";
            EXPECT_EQ(hitting, workload.name == "locked" ? 0 : all_touch ? 16 : 8);
        }
    }
}

TEST(PairWorkloads, NameAllFifteenPairsFirst) {
    EXPECT_EQ(pair_workloads()[0].name, "point-point");
    EXPECT_EQ(pair_workloads()[6].name, "segment-arc");
    EXPECT_EQ(pair_workloads()[14].name, "polygon-polygon");
}

Benchmark benchmark_of(const std::string& workload, std::size_t size) {
    for (const Benchmark& benchmark : pair_benchmarks({.oracle_edges = 25'000, .pair_cases = 256})) {
        if (benchmark.workload == workload && benchmark.size == size) return benchmark;
    }
    throw std::invalid_argument("no such benchmark");
}

std::vector<std::string> infos_in(const Benchmark& benchmark) {
    std::vector<std::string> names;
    names.reserve(benchmark.engine_infos.size());
    for (const EngineInfo& info : benchmark.engine_infos) names.push_back(info.name);
    return names;
}

std::size_t mistakes_in_a_pass(const Fixture& fixture, std::string_view engine) {
    const auto runner = fixture.make_runner(engine);
    std::size_t mistakes = 0;
    for (std::size_t step = 0; step < fixture.steps; ++step) {
        runner->step();
        mistakes += runner->mistakes();
    }
    return mistakes;
}

TEST(PairBenchmarks, IncludeEachPeerWhereItHasTheShapes) {
    for (const peers::Peer& peer : peers::available()) {
        const auto is_listed = [&](const std::string& workload, std::size_t size) {
            return std::ranges::count(infos_in(benchmark_of(workload, size)), peer.name) == 1;
        };
        EXPECT_TRUE(is_listed("disc-polygon", 8)) << peer.name;
        EXPECT_EQ(is_listed("polygon-polygon", 65536), peer.name != "box2d");
        EXPECT_EQ(is_listed("pies", 16), peer.name != "box2d" && peer.name != "chipmunk");
        EXPECT_FALSE(is_listed("segment-arc", 1)) << peer.name;
    }
}

TEST(PairBenchmarks, OnlyOtherLibrariesOnTheSameShapesArePeers) {
    for (const Benchmark& benchmark : pair_benchmarks({})) {
        for (const EngineInfo& info : benchmark.engine_infos) {
            const bool is_library = std::ranges::count(peers::available(), info.name, &peers::Peer::name) > 0;
            EXPECT_EQ(info.role == Role::peer, is_library || info.name == "adapter") << benchmark.row(info);
        }
    }
}

TEST(PairBenchmarks, OnlyNaiveIsWrongOnPies) {
    const Benchmark benchmark = benchmark_of("pies", 256);
    EXPECT_THAT(infos_in(benchmark), IsSupersetOf({"graze-bare", "graze-outer-sector", "graze-inner-disc"}));
    const Fixture fixture = benchmark.record();
    EXPECT_GT(fixture.oracle_sample.sampled, 0);
    for (const EngineInfo& info : benchmark.engine_infos) {
        EXPECT_EQ(mistakes_in_a_pass(fixture, info.name) > 0, info.name == "naive") << info.name;
    }
}

TEST(PairBenchmarks, AllWaysOfTestingClustersAreRight) {
    const Fixture fixture = benchmark_of("clusters", 64).record();
    EXPECT_GT(fixture.oracle_sample.sampled, 0);
    EXPECT_EQ(mistakes_in_a_pass(fixture, "graze"), 0);
    EXPECT_EQ(mistakes_in_a_pass(fixture, "simulation"), 0);
    EXPECT_EQ(mistakes_in_a_pass(fixture, "float"), 0);
}

#ifdef GRAZE_HAS_BOX2D
TEST(PairBenchmarks, TheStandInIsShownWrongAtTimes) {
    const Fixture fixture = benchmark_of("arc-sector", 1).record();
    const std::size_t cases = fixture.steps * fixture.iterations_a_step;
    EXPECT_THAT(mistakes_in_a_pass(fixture, "box2d-8gons"),
                testing::AllOf(testing::Gt(0), testing::Lt(cases / 4)));
    EXPECT_EQ(mistakes_in_a_pass(fixture, "cgal-exact"), 0);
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
