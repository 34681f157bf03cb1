// Counts what graze does on the `pair` workloads, and prints that as JSON. `graze bench` shows it in its
// report.
#include <iostream>

#include <nlohmann/json.hpp>

#include "bench/cli/program.hpp"
#include "bench/cli/selection.hpp"
#include "bench/suites/counts/tally.hpp"
#include "bench/suites/pair/benchmarks.hpp"
#include "bench/suites/pair/workloads.hpp"

namespace graze::bench {
namespace {

static_assert(exact::counting, "link core_counted");

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

Json row_of(const Benchmark& benchmark, const EngineInfo& info, const Tally& counted) {
    Json shares;
    for (std::size_t i = 0; i < stage_names.size(); ++i) {
        shares[std::string(stage_names[i])] = counted.share(static_cast<Stage>(i));
    }
    return {{"workload", benchmark.workload},
            {"engine", info.name},
            {"size", benchmark.size},
            {"tests", counted.tests()},
            {"primitive_tests", counted.mean_primitive_tests()},
            {"shares", shares}};
}

void add_rows(Json& rows, const Benchmark& benchmark, const Effort& effort) {
    std::vector<EngineInfo> engine_infos = benchmark.engine_infos;
    std::erase_if(engine_infos, [](const EngineInfo& info) { return info.role != Role::graze; });
    if (engine_infos.empty()) return;

    PairEngines engines = pair_engines();
    std::ranges::copy(volume_engines(), std::back_inserter(engines));
    const PairCases cases =
        cases_of(pair_workload(benchmark.workload), benchmark.size, pair_case_count(benchmark.size, effort));
    for (const EngineInfo& info : engine_infos) {
        rows.push_back(row_of(benchmark, info, tally(*make_engine(engines, info.name), cases)));
    }
}

cli::Status run(const std::string& filter, bool quick) {
    const Effort effort = quick ? Effort::quick() : Effort();
    Json rows = Json::array();
    for (const Benchmark& benchmark : select_rows(pair_benchmarks(effort), filter, quick)) {
        add_rows(rows, benchmark, effort);
    }
    std::cout << Json{{"format", format_version}, {"rows", rows}}.dump(1) << '\n';
    return cli::Status::fine;
}

}  // namespace
}  // namespace graze::bench

int main(int argc, char** argv) {
    bool quick = false;
    std::string filter;
    CLI::App app("Counts graze's primitive tests on the pair benchmarks, and which stage settles each test.");
    app.add_flag("--quick", quick, "Fewer sizes and cases");
    app.add_option("--filter", filter, "Count the rows whose names hold a match");
    return graze::bench::run_program(app, argc, argv, [&](const std::string& /*vector_target*/) {
        return graze::bench::run(filter, quick);
    });
}
