// Prints the scoreboard as JSON. `graze bench` shows it in its report.
#include <iostream>

#include <fmt/format.h>

#include "bench/cli/program.hpp"
#include "bench/suites/score/score.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::bench {
namespace {

constexpr int format_version = 1;

std::string row_of(const Candidate& candidate, const Score& score) {
    return fmt::format(
        R"({{"engine":{},"answered":{},"abstained":{},"false_hits":{},"false_misses":{},"documented":{},)"
        R"("rounded":{},"timed":{},"nanoseconds":{}}})",
        io::quoted(candidate.name), score.answered, score.abstained, score.false_hits, score.false_misses,
        score.documented, score.rounded, score.timed, io::distance_json(score.nanoseconds));
}

std::string table_of(const NamedSetting& setting, bool quick) {
    const std::vector<Candidate> all = candidates();
    const std::vector<Score> marks =
        scores(all, exam(setting.setting, quick ? 150 : 1000), quick ? 0.002 : 0.03);
    std::vector<std::string> rows;
    rows.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) rows.push_back(row_of(all[i], marks[i]));
    return fmt::format(R"({{"name":{},"about":{},"rows":[{}]}})", io::quoted(setting.name),
                       io::quoted(setting.about), fmt::join(rows, ","));
}

cli::Status run(bool quick) {
    std::vector<std::string> tables;
    tables.reserve(settings.size());
    for (const NamedSetting& setting : settings) tables.push_back(table_of(setting, quick));
    std::cout << fmt::format(R"({{"format":{},"rounding":{},"tables":[{}]}})", format_version, rounding,
                             fmt::join(tables, ","))
              << '\n';
    return cli::Status::fine;
}

}  // namespace
}  // namespace graze::bench

int main(int argc, char** argv) {
    bool quick = false;
    CLI::App app("Measures the scoreboard for `graze bench`, and prints JSON.");
    app.add_flag("--quick", quick, "Fewer cases");
    return graze::bench::run_program(
        app, argc, argv, [&](const std::string& /*vector_target*/) { return graze::bench::run(quick); });
}
