// Runs the benchmarks and prints Google Benchmark's JSON. `graze bench` drives it and writes the report.
#include <iostream>

#include <fmt/core.h>

#include "bench/broad/contests.hpp"
#include "bench/cli/scenes.hpp"
#include "bench/cli/selection.hpp"
#include "bench/frame/contests.hpp"
#include "bench/pair/contests.hpp"
#include "bench/race/race.hpp"
#include "core/cli/options.hpp"

namespace graze::bench {
namespace {

struct Options {
    bool quick = false;
    std::optional<std::string> filter;
    std::vector<std::string> scenes;
};

void append(std::vector<Contest>& all, const std::vector<Contest>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<Contest> built_in_contests(const Effort& effort) {
    std::vector<Contest> all;
    append(all, broad_contests());
    append(all, pair_contests(effort));
    append(all, frame_contests(effort));
    return all;
}

std::vector<Contest> user_contests(const std::vector<UserScene>& scenes, const Effort& effort,
                                   Results& results) {
    std::vector<Contest> all;
    for (const UserScene& user : scenes) {
        for (Contest& contest : scene_contests(user.name, user.scene, effort)) {
            contest.about.insert(0, user.remark);
            results.note("scene:" + contest.group + "/" + contest.workload, std::to_string(user.file));
            all.push_back(std::move(contest));
        }
    }
    return all;
}

cli::Status run(const Options& options) {
    const Effort effort = options.quick ? Effort::quick() : Effort();
    Race race(effort);
    race.results().note("compiler", GRAZE_COMPILER);

    const UserScenes user = read_scenes(options.scenes);
    if (user.bad_input && user.scenes.empty()) return cli::Status::bad_input;
    std::vector<Contest> contests = user_contests(user.scenes, effort, race.results());
    if (options.filter || user.scenes.empty()) append(contests, built_in_contests(effort));

    race.run(select_rows(std::move(contests), options.filter.value_or(""), options.quick),
             [](const std::string& line) { fmt::print(stderr, "{}\n", line); });
    race.results().write(std::cout);
    if (user.bad_input) return cli::Status::bad_input;
    return race.graze_was_wrong() ? cli::Status::fault : cli::Status::fine;
}

}  // namespace
}  // namespace graze::bench

int main(int argc, char** argv) {
    graze::bench::Options options;
    CLI::App app("Runs benchmarks and prints their results as JSON. `graze bench` also writes a report.");
    app.add_flag("--quick", options.quick, "Fewer sizes and shorter repetitions");
    app.add_option("--filter", options.filter, "Run the rows whose names hold a match");
    app.add_option("--scene", options.scenes, "Time a scene; without --filter, nothing else")
        ->allow_extra_args(false);
    return graze::cli::run(app, argc, argv, [&] { return graze::bench::run(options); });
}
