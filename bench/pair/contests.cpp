#include "bench/pair/contests.hpp"

#include <numeric>

#include "bench/pair/clusters.hpp"
#include "bench/pair/curves.hpp"
#include "bench/pair/naive_pairs.hpp"
#include "bench/pair/workloads.hpp"
#include "bench/race/laps.hpp"
#include "bench/shapes/referee.hpp"

namespace graze::bench {
namespace {

/// Puts the oracle's answers in place of those that are there, in playing order, while its time lasts.
std::size_t consult_oracle(Laps<PairCases>& laps, double seconds) {
    const auto& [pool_a, pool_b, pairs] = laps.cases;
    Referee referee(seconds);
    for (const std::uint32_t i : std::span(laps.order).first(pairs.size())) {
        const PosedPair& pair = pairs[i];
        const auto hit = referee.hits(pool_a[pair.a], pair.pose_a, pool_b[pair.b], pair.pose_b);
        if (!hit) break;
        laps.answers[i] = *hit;
    }
    return referee.judged();
}

// Short enough for the slowest peer, to whom a curve is like a few dozen edges.
std::size_t slice_length(const PairCases& cases, std::size_t edges, const Effort& effort) {
    const bool curved = is_curved(cases.pool_a[0]) || is_curved(cases.pool_b[0]);
    const std::size_t weight = std::max<std::size_t>(edges, curved ? 32 : 1);
    const std::size_t wanted = std::clamp<std::size_t>(4 * effort.pair_cases / weight, 8, 256);
    return std::gcd(wanted, cases.pairs.size());
}

Course record_course(const PairWorkload& workload, std::size_t edges, const Effort& effort,
                     const PairEngines& engines) {
    const std::size_t count = pair_case_count(edges, effort);
    Laps<PairCases> laps{.cases = cases_of(workload, edges, count), .order = shuffled_laps(count)};
    for (std::size_t i = 0; i < count; ++i) laps.answers.push_back(workload.should_hit(i));
    laps.slice = slice_length(laps.cases, edges, effort);
    const std::size_t judged = consult_oracle(laps, effort.oracle_seconds / 5);
    Course course = course_of(std::move(laps), judged, engines);
    if (edges > 4096) course.haste = 4;  // There a slow peer would take most of the run.
    return course;
}

bool among(const std::vector<std::size_t>& sizes, std::size_t edges) {
    return std::ranges::find(sizes, edges) != sizes.end();
}

PairEngines able_to_run(const PairWorkload& workload, std::size_t edges, PairEngines engines) {
    // No engine has a limit above this, and listing the contests must not take long.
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

Contest contest_of(const PairWorkload& workload, std::size_t size, const Effort& effort,
                   const PairEngines& able) {
    return {
        .group = "pair",
        .workload = workload.name,
        .about = workload.about,
        .size = size,
        .quick = among(workload.sizes.quick, size),
        .entrants = entrants_of(able),
        .record = [&workload, size, effort, able] { return record_course(workload, size, effort, able); },
    };
}

}  // namespace

// Large polygons have branches enough in fewer cases.
std::size_t pair_case_count(std::size_t edges, const Effort& effort) {
    return std::max<std::size_t>(8, effort.pair_cases / std::clamp<std::size_t>(edges / 64, 1, 16));
}

std::vector<Contest> pair_contests(const Effort& effort, const PairEngines& engines) {
    std::vector<Contest> contests;
    for (const PairWorkload& workload : pair_workloads()) {
        for (const std::size_t edges : workload.sizes.all)
            contests.push_back(contest_of(workload, edges, effort, able_to_run(workload, edges, engines)));
    }
    for (const std::size_t generation : cluster_workload().sizes.all)
        contests.push_back(contest_of(cluster_workload(), generation, effort, cluster_engines()));
    return contests;
}

}  // namespace graze::bench
