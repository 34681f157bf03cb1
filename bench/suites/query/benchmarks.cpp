#include "bench/suites/query/benchmarks.hpp"

#include "bench/suites/query/verdicts.hpp"
#include "bench/suites/shapes/exact_answers.hpp"

namespace graze::bench {
namespace {

/// Verifying one query costs about as much as posing this many edges.
constexpr std::size_t cost_of_a_query = 500;

template <class Answer>
void add_queries(std::vector<Benchmark>& all, const Effort& effort, const char* name, const char* about,
                 const CaseEngines<QueryCases, Answer>& engines) {
    for (const std::size_t bodies : {1'000, 10'000, 100'000}) {
        const auto record = [=] {
            const auto cases = std::make_shared<const QueryCases>(query_cases(bodies, effort.pair_cases));
            return judged_fixture(
                cases, effort.pair_cases, engines,
                std::max(least_sample, effort.oracle_edges / cost_of_a_query),
                [cases](std::size_t i, const Answer& answer) { return is_right_answer(*cases, i, answer); });
        };
        all.push_back({"query", name, about, bodies, bodies <= 10'000, infos_of(engines), record});
    }
}

}  // namespace

std::vector<Benchmark> query_benchmarks(const Effort& effort) {
    const QueryEngines engines = query_engines();
    std::vector<Benchmark> all;
    add_queries(all, effort, "rays",
                "The first of the octagons on a ray that starts in none, and is 10 of them long.",
                engines.rays);
    add_queries(all, effort, "boxes",
                "The octagons that a box hits, whose sides are 0.5 to 3.5 of them long.", engines.boxes);
    return all;
}

}  // namespace graze::bench
