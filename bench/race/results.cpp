#include "bench/race/results.hpp"

#include <cmath>

namespace graze::bench {

void Results::ReportRuns(const std::vector<Run>& runs) {
    for (Run run : runs) {
        // Each contest numbers its families from 0.
        run.family_index = families_.try_emplace(run.run_name.str(), families_.size()).first->second;
        // The relative spread of a counter that is always 0 is NaN, which JSON cannot hold.
        std::erase_if(run.counters, [](const auto& counter) { return std::isnan(counter.second.value); });
        runs_.push_back(std::move(run));
    }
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
