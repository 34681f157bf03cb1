#include "bench/harness/results.hpp"

#include <array>

#include "bench/harness/statistics.hpp"

namespace graze::bench {
namespace {

using Run = Results::Run;

struct Aggregate {
    const char* name;
    double (*of)(const Sample&);
    benchmark::StatisticUnit unit = benchmark::kTime;
};

// Google Benchmark can aggregate only the repetitions of one round.
constexpr std::array aggregates{Aggregate{"mean", mean}, Aggregate{"median", median},
                                Aggregate{"stddev", standard_deviation},
                                Aggregate{"cv", variation, benchmark::kPercentage}};

Run aggregated(const std::vector<Run>& repetitions, const Aggregate& aggregate) {
    const auto across = [&](const auto& value_of) {
        Sample sample;
        for (const Run& run : repetitions) sample.push_back(value_of(run));
        return aggregate.of(sample);
    };
    Run whole = repetitions.front();
    whole.run_type = Run::RT_Aggregate;
    whole.aggregate_name = aggregate.name;
    whole.aggregate_unit = aggregate.unit;
    whole.iterations = repetitions.size();

    // The reporter divides a time by the iterations.
    const double scale = aggregate.unit == benchmark::kTime ? whole.iterations : 1;
    whole.real_accumulated_time =
        scale * across([](const Run& run) { return run.real_accumulated_time / run.iterations; });
    whole.cpu_accumulated_time =
        scale * across([](const Run& run) { return run.cpu_accumulated_time / run.iterations; });
    whole.counters.erase("round");
    for (auto& counter : whole.counters) {
        counter.second = across([&](const Run& run) { return run.counters.at(counter.first).value; });
    }
    return whole;
}

}  // namespace

void Results::add_row(const std::string& name, std::vector<Run> repetitions) {
    for (std::size_t i = 0; i < repetitions.size(); ++i) {
        Run& run = repetitions[i];
        run.run_name = {.function_name = name};
        run.family_index = rows_;
        run.repetition_index = i;
        run.repetitions = repetitions.size();
    }
    ++rows_;
    runs_.insert(runs_.end(), repetitions.begin(), repetitions.end());
    for (const Aggregate& aggregate : aggregates) runs_.push_back(aggregated(repetitions, aggregate));
}

void Results::write(std::ostream& out) const {
    for (const auto& [key, text] : notes_) benchmark::AddCustomContext(key, text);
    benchmark::JSONReporter json;
    json.SetOutputStream(&out);
    json.ReportContext({});
    json.ReportRuns(runs_);
    json.Finalize();
}

}  // namespace graze::bench
