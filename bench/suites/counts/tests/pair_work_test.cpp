// The work of a pair test, and the stage that settles it, on the benchmarks' own cases.
#include <gtest/gtest.h>

#include "bench/suites/counts/tally.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "bench/suites/pair/workloads.hpp"

namespace graze::bench {
namespace {

Tally tally_of(const std::string& workload, std::size_t edges, ShapeOptions options = {}) {
    GrazePairs engine(options);
    return tally(engine, cases_of(pair_workload(workload), edges, 64));
}

double exponent_of(const std::string& workload) {
    std::vector<WorkAtSize> samples;
    for (const std::size_t edges : {64, 512, 4096})
        samples.push_back({static_cast<double>(edges), tally_of(workload, edges).mean_primitive_tests()});
    return fitted_exponent(samples);
}

TEST(PairWork, OrdinaryCasesNeverLeaveTheFastStage) {
    for (const PairWorkload& workload : pair_workloads()) {
        const auto& name = workload.name;
        if (name == "point-segment" || name == "point-arc" || name == "rounded-tiles")
            continue;  // They touch.
        for (const std::size_t edges : workload.sizes.quick) {
            if (edges <= 256) {
                EXPECT_EQ(tally_of(name, edges).share_from(Stage::plain_doubles), 0) << name << " " << edges;
            }
        }
    }
}

TEST(PairWork, GrowsSlowlyWithTheEdgesOfOnePolygon) {
    for (const std::string figure : {"point", "segment", "arc", "sector"}) {
        EXPECT_LT(exponent_of(figure + "-polygon"), 0.5) << figure;
        EXPECT_LT(exponent_of(figure + "-star"), 0.5) << figure;
    }
}

TEST(PairWork, IsFarFromQuadraticForTwoPolygons) {
    for (const char* workload : {"polygon-polygon", "stars", "spirals"})
        EXPECT_LT(exponent_of(workload), 0.7) << workload;
    EXPECT_LT(exponent_of("locked"), 1.2);
}

TEST(PairWork, EachVolumeSettlesItsShareAndOnlyWhenAskedFor) {
    EXPECT_EQ(tally_of("pies", 256, {Volume::none, Volume::none}).share(Stage::fast), 1);
    for (const Volume volume : {Volume::disc, Volume::rectangle, Volume::sector}) {
        EXPECT_GT(tally_of("pies", 256, {volume, Volume::none}).share(Stage::outer_bound), 0);
        EXPECT_GT(tally_of("pies", 256, {Volume::none, volume}).share(Stage::inner_volume), 0);
    }
}

TEST(PairWork, ExactTouchesNeedNoBigNumbers) {
    EXPECT_EQ(tally_of("tiles", 4).share(Stage::upright_boxes), 1);
    EXPECT_EQ(tally_of("turned-tiles", 4).share(Stage::upright_boxes), 1);
    for (const char* workload : {"point-segment", "point-arc", "rounded-tiles"})
        EXPECT_EQ(tally_of(workload, 4).share_from(Stage::short_exact), 0) << workload;

    // Slopes that share an edge, at decimal places and under each quarter turn.
    const Shape lower = Polygon{{{{0, 0}, {0.3, 0}, {0, 0.7}}}};
    const Shape upper = Polygon{{{{0.3, 0}, {0.3, 0.7}, {0, 0.7}}}};
    for (int i = 0; i < 16; ++i) {
        const Pose pose = Pose::degrees({0.1 * i, -1.7 * i}, 90 * i);
        const exact::Counts spent = spent_on([&] { EXPECT_TRUE(hits(lower, pose, upper, pose)); });
        EXPECT_EQ(spent.exact_signs, 0) << i;
    }
}

}  // namespace
}  // namespace graze::bench
