#include "bench/harness/heat.hpp"

#include <array>
#include <string>

namespace graze::bench {
namespace {

/// Hands each repetition to its lane. A benchmark's name is its lane's number.
class Timekeeper : public benchmark::BenchmarkReporter {
public:
    Timekeeper(std::span<const Start> starts, int round) : starts_(starts), round_(round) {}

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            starts_[std::stoul(run.run_name.function_name)].lane->add(run, round_);
        }
    }

private:
    std::span<const Start> starts_;
    int round_;
};

// Only a flag can ask for it.
void interleave_repetitions() {
    static std::string program = "graze-bench";  // Initialize keeps a pointer to it.
    std::string flag = "--benchmark_enable_random_interleaving=true";
    std::array arguments{program.data(), flag.data()};
    int count = arguments.size();
    benchmark::Initialize(&count, arguments.data());
}

// Google Benchmark owns what is registered, but the analyser assumes that no system header keeps a pointer.
void enrol([[maybe_unused]] std::size_t number, [[maybe_unused]] Start start,
           [[maybe_unused]] double seconds) {
#ifndef __clang_analyzer__
    const auto repetition = [start](benchmark::State& state) { start.lane->time_repetition(state); };
    benchmark::RegisterBenchmark(std::to_string(number).c_str(), repetition)
        ->Iterations(start.lane->iterations_in(seconds))
        ->Repetitions(start.repetitions);
#endif
}

}  // namespace

void run_heat(std::span<const Start> starts, double repetition_seconds, int round) {
    if (starts.empty()) return;
    for (std::size_t i = 0; i < starts.size(); ++i) enrol(i, starts[i], repetition_seconds);
    Timekeeper timekeeper(starts, round);
    run_interleaved(timekeeper);
}

void run_interleaved(benchmark::BenchmarkReporter& reporter) {
    interleave_repetitions();
    benchmark::RunSpecifiedBenchmarks(&reporter, "all");
    benchmark::ClearRegisteredBenchmarks();
}

}  // namespace graze::bench
