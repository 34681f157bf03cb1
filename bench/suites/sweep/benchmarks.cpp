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

Fixture record_fixture(const Aim& aim, std::size_t edges, const Effort& effort, const SweepEngines& engines) {
    constexpr std::size_t slice = 256;
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    const auto cases = std::make_shared<const SweepCases>(sweep_cases(aim, edges, count));
    return fixture_of(
        Passes<SweepCases>{cases, expected_answers_of(cases, effort), shuffled_passes(count), slice},
        engines);
}

}  // namespace

std::vector<Benchmark> sweep_benchmarks(const Effort& effort) {
    std::vector<Benchmark> benchmarks;
    const auto add = [&](const char* workload, const char* about, const Aim& aim,
                         const SweepEngines& engines) {
        for (const std::size_t edges : {4, 8}) {
            benchmarks.push_back({"sweep", workload, about, edges, true, infos_of(engines),
                                  [=] { return record_fixture(aim, edges, effort, engines); }});
        }
    };
    add("slide", "Convex polygons that start apart. One slides towards the other, and half hit.", aim_slide,
        slide_engines());
    add(
        "turn",
        "Convex polygons that start apart. One makes a quarter turn about a pivot 2 to 6 of its radii away, "
        "and half hit.",
        [](Random& random) { return aim_swing(random, random.between(2, 6), 90); }, swing_engines());
    return benchmarks;
}

}  // namespace graze::bench
