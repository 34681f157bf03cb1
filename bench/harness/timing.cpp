#include "bench/harness/timing.hpp"

#include <array>
#include <string>

namespace graze::bench {
namespace {

/// Sorts the runs by their timing, whose number is its benchmark's name.
class RunCollector : public benchmark::BenchmarkReporter {
public:
    explicit RunCollector(std::span<std::vector<Run>> by_timing) : by_timing_(by_timing) {}

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) by_timing_[std::stoul(run.run_name.function_name)].push_back(run);
    }

private:
    std::span<std::vector<Run>> by_timing_;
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
void register_timing([[maybe_unused]] std::size_t number, [[maybe_unused]] const Timing& timing) {
#ifndef __clang_analyzer__
    auto* family = benchmark::RegisterBenchmark(std::to_string(number).c_str(), timing.body);
    family->Repetitions(timing.repetitions);
    if (timing.iterations > 0) {
        family->Iterations(timing.iterations);
    } else {
        family->MinTime(timing.seconds);
    }
    for (const std::size_t size : timing.sizes) family->Arg(size);
    if (!timing.sizes.empty()) family->Complexity();
#endif
}

}  // namespace

std::vector<std::vector<Run>> run_interleaved(std::span<const Timing> timings) {
    std::vector<std::vector<Run>> runs(timings.size());
    if (timings.empty()) return runs;
    for (std::size_t i = 0; i < timings.size(); ++i) register_timing(i, timings[i]);
    interleave_repetitions();
    RunCollector collector(runs);
    benchmark::RunSpecifiedBenchmarks(&collector, "all");
    benchmark::ClearRegisteredBenchmarks();
    return runs;
}

std::vector<double> nanoseconds_of(std::span<const Run> runs) {
    std::vector<double> times;
    for (const Run& run : runs) {
        if (run.run_type == Run::RT_Iteration) times.push_back(run.GetAdjustedCPUTime());
    }
    return times;
}

}  // namespace graze::bench
