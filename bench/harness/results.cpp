#include "bench/harness/results.hpp"

namespace graze::bench {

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
