#include "bench/suites/pair/benchmarks.hpp"

#include <numeric>

#include "bench/harness/passes.hpp"
#include "bench/suites/pair/clusters.hpp"
#include "bench/suites/pair/curves.hpp"
#include "bench/suites/pair/naive_pairs.hpp"
#include "bench/suites/pair/workloads.hpp"
#include "bench/suites/shapes/exact_answers.hpp"

namespace graze::bench {
namespace {

/// graze sorted the cases into hits and misses, which take turns. So the first few are a sample of both.
ExpectedAnswers expected_answers_of(const PairWorkload& workload,
                                    const std::shared_ptr<const PairCases>& cases, const Effort& effort) {
    std::vector<char> presumed(cases->pairs.size());
    for (std::size_t i = 0; i < presumed.size(); ++i) presumed[i] = static_cast<char>(workload.should_hit(i));
    const std::size_t cost = oracle_cost(cases->pool_a[0]) + oracle_cost(cases->pool_b[0]);
    // The group has many more benchmarks than the others.
    const std::size_t sample = std::max(least_sample, effort.oracle_edges / 5 / cost);
    return {std::move(presumed), sample, [cases](std::size_t i) {
                const auto& [a, b, pose_a, pose_b] = cases->pairs[i];
                return oracle_hits(cases->pool_a[a], pose_a, cases->pool_b[b], pose_b);
            }};
}

// Short enough for the slowest peer, to whom a curve is like a few dozen edges.
std::size_t slice_length(const PairCases& cases, std::size_t edges, const Effort& effort) {
    const bool curved = is_curved(cases.pool_a[0]) || is_curved(cases.pool_b[0]);
    const std::size_t weight = std::max<std::size_t>(edges, curved ? 32 : 1);
    const std::size_t wanted = std::clamp<std::size_t>(4 * effort.pair_cases / weight, 8, 256);
    return std::gcd(wanted, cases.pairs.size());
}

Fixture record_fixture(const PairWorkload& workload, std::size_t edges, const Effort& effort,
                       const PairEngines& engines) {
    const std::size_t count = pair_case_count(edges, effort);
    const auto cases = std::make_shared<const PairCases>(cases_of(workload, edges, count));
    Fixture fixture =
        fixture_of(Passes<PairCases>{cases, expected_answers_of(workload, cases, effort),
                                     shuffled_passes(count), slice_length(*cases, edges, effort)},
                   engines);
    if (edges > 4096) fixture.time_divisor = 4;  // There a slow peer would take most of the run.
    return fixture;
}

bool among(const std::vector<std::size_t>& sizes, std::size_t edges) {
    return std::ranges::find(sizes, edges) != sizes.end();
}

PairEngines able_to_run(const PairWorkload& workload, std::size_t edges, PairEngines engines) {
    // No engine has a limit above this, and listing the benchmarks must not take long.
    const std::size_t sample_edges = std::min<std::size_t>(edges, 16);
    Random random(0);
    const Geometry a = workload.a(random, sample_edges);
    const Geometry b = workload.b(random, sample_edges);
    // Its quadratic tests would take most of a run. The claims follow it to larger sizes.
    if (edges <= 256) engines.push_back(naive_pair_engine());
    std::erase_if(engines, [&](const auto& engine) { return !engine.make()->accepts(a, b); });
    if (among(workload.volume_sizes, edges)) std::ranges::copy(volume_engines(), std::back_inserter(engines));
    return engines;
}

Benchmark benchmark_of(const PairWorkload& workload, std::size_t size, const Effort& effort,
                       const PairEngines& able) {
    return {
        .group = "pair",
        .workload = workload.name,
        .about = workload.about,
        .size = size,
        .quick = among(workload.sizes.quick, size),
        .engine_infos = infos_of(able),
        .record = [&workload, size, effort, able] { return record_fixture(workload, size, effort, able); },
    };
}

}  // namespace

// Large polygons have branches enough in fewer cases.
std::size_t pair_case_count(std::size_t edges, const Effort& effort) {
    return std::max<std::size_t>(8, effort.pair_cases / std::clamp<std::size_t>(edges / 64, 1, 16));
}

std::vector<Benchmark> pair_benchmarks(const Effort& effort, const PairEngines& engines) {
    std::vector<Benchmark> benchmarks;
    for (const PairWorkload& workload : pair_workloads()) {
        for (const std::size_t edges : workload.sizes.all)
            benchmarks.push_back(
                benchmark_of(workload, edges, effort, able_to_run(workload, edges, engines)));
    }
    for (const std::size_t generation : cluster_workload().sizes.all)
        benchmarks.push_back(
            benchmark_of(cluster_workload(), generation, effort, cluster_engines(generation)));
    return benchmarks;
}

}  // namespace graze::bench
