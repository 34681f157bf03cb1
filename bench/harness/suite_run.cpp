#include "bench/harness/suite_run.hpp"

#include <array>
#include <list>

#include <fmt/format.h>

#include "bench/harness/benchmark_run.hpp"
#include "bench/harness/timed_command.hpp"

namespace graze::bench {
namespace {

const char* name_of(Role role) {
    constexpr std::array names{"graze", "peer", "baseline"};
    return names.at(static_cast<std::size_t>(role));
}

}  // namespace

SuiteRun::SuiteRun(const Effort& effort) : effort_(effort), budget_(effort.step_limit_seconds) {
    results_.note("graze_format", "1");
}

void SuiteRun::run(std::span<const Benchmark> benchmarks, const Progress& progress) {
    std::list<BenchmarkRun> benchmark_runs;
    for (const Benchmark& benchmark : benchmarks) {
        progress(fmt::format("[{}/{}] {}/{}/*/{}", benchmark_runs.size() + 1, benchmarks.size(),
                             benchmark.group, benchmark.workload, benchmark.size));
        describe(benchmark);
        benchmark_runs.emplace_back(benchmark, effort_).start(budget_);
    }
    for (int round = 1; round < BenchmarkRun::most_rounds; ++round) {
        progress(fmt::format("Round {} of {}", round + 1, BenchmarkRun::most_rounds));
        for (BenchmarkRun& benchmark_run : benchmark_runs) {
            if (round < benchmark_run.rounds()) benchmark_run.time_later_round(round);
        }
    }
    for (const BenchmarkRun& benchmark_run : benchmark_runs) {
        benchmark_run.publish(results_);
        graze_was_wrong_ |= benchmark_run.graze_was_wrong();
    }
}

void SuiteRun::run(const Benchmark& benchmark) {
    run({&benchmark, 1}, [](const std::string& /*line*/) {});
}

void SuiteRun::describe(const Benchmark& benchmark) {
    const std::string workload = benchmark.group + "/" + benchmark.workload;
    results_.note("workload:" + workload, benchmark.about);
    if (!benchmark.not_in_summary.empty())
        results_.note("not_in_summary:" + workload, benchmark.not_in_summary);
    for (const EngineInfo& info : benchmark.engine_infos) {
        const std::string engine = benchmark.group + "/" + info.name;
        results_.note("engine:" + engine, info.about);
        if (info.command) results_.note("runtime:" + info.name, info.command->runtime);

        // A baseline may be promoted to peer in a workload that has no other.
        const auto usual = results_.notes().find("role:" + engine);
        if (usual == results_.notes().end()) {
            results_.note("role:" + engine, name_of(info.role));
        } else if (usual->second != name_of(info.role)) {
            results_.note("role:" + benchmark.series(info), name_of(info.role));
        }
    }
}

}  // namespace graze::bench
