#include "bench/suites/sweep/benchmarks.hpp"

#include "bench/harness/passes.hpp"
#include "bench/suites/shapes/exact_answers.hpp"
#include "bench/suites/sweep/engine.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

/// graze sorted the cases into hits and misses, which take turns. So the first few are a sample of both.
ExpectedAnswers expected_answers_of(const std::shared_ptr<const SweepCases>& cases, const Effort& effort) {
    constexpr std::size_t still_tests_a_sweep = 8;
    std::vector<char> presumed(cases->sweeps.size());
    for (std::size_t i = 0; i < presumed.size(); i += 2) presumed[i] = 1;
    const std::size_t cost = still_tests_a_sweep * 2 * oracle_cost(cases->pool[0]);
    return {std::move(presumed), std::max(least_sample, effort.oracle_edges / cost),
            [cases](std::size_t i) { return oracle::cgal_hits(cases->problem(i)); }};
}

struct SweptWorkload {
    std::string suffix;  ///< Of the names `slide` and `turn`.
    std::string what;
    SweptKinds kinds;
    SweptShapes shapes;
    std::vector<std::size_t> edges;
};

std::vector<SweptWorkload> swept_workloads() {
    using namespace figures;
    return {
        {"", "Convex polygons", {}, SweptShapes::convex_polygons, {4, 8}},
        {"-discs", "Discs", {disc, disc}, SweptShapes::rounded, {1}},
        {"-disc-polygon", "A disc and a convex polygon", {disc, convex}, SweptShapes::rounded, {8}},
        {"-capsules", "Capsules", {capsule, capsule}, SweptShapes::rounded, {1}},
        {"-stars", "Stars", {star, star}, SweptShapes::concave, {8, 32}},
    };
}

PosedSweep aim_quarter_turn(Random& random) { return aim_swing(random, random.between(2, 6), 90); }

Fixture record_sweeps(const Aim& aim, SweptKinds kinds, std::size_t edges, const Effort& effort,
                      const SweepEngines& engines) {
    constexpr std::size_t slice = 256;
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    const auto cases = std::make_shared<const SweepCases>(sweep_cases(aim, edges, count, kinds));
    return fixture_of(
        Passes<SweepCases>{cases, expected_answers_of(cases, effort), shuffled_passes(count), slice},
        engines);
}

}  // namespace

std::vector<Benchmark> sweep_benchmarks(const Effort& effort) {
    std::vector<Benchmark> benchmarks;
    const auto add = [&](const SweptWorkload& swept, const std::string& motion, const std::string& how,
                         const Aim& aim, const SweepEngines& engines) {
        const std::string about = swept.what + " that start apart. One " + how + ", and half hit.";
        for (const std::size_t edges : swept.edges) {
            benchmarks.push_back({"sweep", motion + swept.suffix, about, edges, true, infos_of(engines),
                                  [=] { return record_sweeps(aim, swept.kinds, edges, effort, engines); }});
        }
    };
    for (const SweptWorkload& swept : swept_workloads()) {
        add(swept, "slide", "slides towards the other", aim_slide, slide_engines(swept.shapes));
        add(swept, "turn", "makes a quarter turn about a pivot 2 to 6 of its radii away", aim_quarter_turn,
            swing_engines(swept.shapes));
    }
    add({"-tiles",
         "Squares under one turn",
         {figures::unit_square, figures::unit_square},
         SweptShapes::convex_polygons,
         {4}},
        "slide", "slides towards the other, so that they meet side to side", aim_aligned_slide,
        slide_engines());
    return benchmarks;
}

}  // namespace graze::bench
