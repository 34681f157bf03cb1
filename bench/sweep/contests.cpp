#include "bench/sweep/contests.hpp"

#include "bench/race/laps.hpp"
#include "bench/sweep/engine.hpp"
#include "core/model/clock.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

/// Puts the oracle's answers in place of those that are there while its time lasts, and tells how many.
std::size_t consult_oracle(Laps<SweepCases>& laps, double seconds) {
    const auto& [pool, sweeps] = laps.cases;
    const double deadline = cpu_seconds() + seconds;
    std::size_t judged = 0;
    for (; judged < sweeps.size() && cpu_seconds() < deadline; ++judged) {
        const auto& [a, b, pose_a, pose_b, motion] = sweeps[judged];
        laps.answers[judged] = oracle::cgal_hits({{pool[a], pose_a}, {pool[b], pose_b}, motion});
    }
    return judged;
}

Course record_course(const Aim& aim, std::size_t edges, const Effort& effort, const SweepEngines& engines) {
    constexpr std::size_t slice = 256;
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    Laps<SweepCases> laps{
        .cases = sweep_cases(aim, edges, count), .order = shuffled_laps(count), .slice = slice};
    for (std::size_t i = 0; i < count; ++i) laps.answers.push_back(i % 2 == 0);
    const std::size_t judged = consult_oracle(laps, effort.oracle_seconds);
    return course_of(std::move(laps), judged, engines);
}

}  // namespace

std::vector<Contest> sweep_contests(const Effort& effort) {
    std::vector<Contest> contests;
    const auto add = [&](const char* workload, const char* about, const Aim& aim,
                         const SweepEngines& engines) {
        for (const std::size_t edges : {4, 8}) {
            contests.push_back({"sweep", workload, about, edges, true, entrants_of(engines),
                                [=] { return record_course(aim, edges, effort, engines); }});
        }
    };
    add("slide", "Convex polygons that start apart. One slides towards the other, and half hit.", aim_slide,
        slide_engines());
    add(
        "turn",
        "Convex polygons that start apart. One makes a quarter turn about a pivot 2 to 6 of its radii away, "
        "and half hit.",
        [](Random& random) { return aim_swing(random, random.between(2, 6), 90); }, swing_engines());
    return contests;
}

}  // namespace graze::bench
