#include "bench/cli/run.hpp"

#include <sstream>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "bench/cli/context.hpp"
#include "bench/cli/scenes.hpp"
#include "bench/cli/selection.hpp"
#include "bench/harness/suite_run.hpp"
#include "bench/harness/timed_command.hpp"
#include "bench/suites/broad/benchmarks.hpp"
#include "bench/suites/contact/benchmarks.hpp"
#include "bench/suites/frame/benchmarks.hpp"
#include "bench/suites/frame/polygon_memory.hpp"
#include "bench/suites/pair/benchmarks.hpp"
#include "bench/suites/pair/preparation.hpp"
#include "bench/suites/query/benchmarks.hpp"
#include "bench/suites/sweep/benchmarks.hpp"
#include "bench/suites/terrain/benchmarks.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {
namespace {

void tell(const std::string& line) { fmt::print(stderr, "{}\n", line); }

void append(std::vector<Benchmark>& all, const std::vector<Benchmark>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<Benchmark> built_in_benchmarks(const Effort& effort, bool only_small) {
    std::vector<Benchmark> all;
    append(all, broad_benchmarks());
    append(all, pair_benchmarks(effort));
    all.push_back(preparation_benchmark());
    append(all, frame_benchmarks(effort));
    append(all, sweep_benchmarks(effort));
    append(all, query_benchmarks(effort));
    append(all, contact_benchmarks(effort));
    append(all, terrain_benchmarks(effort));
    if (only_small) std::erase_if(all, [](const Benchmark& benchmark) { return benchmark.size > 1024; });
    return all;
}

/// Throws InvalidInput for a scene that cannot be timed.
std::vector<Benchmark> user_benchmarks(const UserScene& user, const Animation& animation,
                                       const Effort& effort, Results& results) {
    if (animation.movement && !user.scene.frames.empty()) {
        tell(cli::printable(user.path) +
             ": the scene has frames of its own, so --motion and --moving leave it alone");
    }
    std::vector<Benchmark> benchmarks =
        scene_benchmarks(user.name, user.scene, effort, frame_engines(), animation);
    for (Benchmark& benchmark : benchmarks) {
        benchmark.about.insert(0, user.remark);
        results.note("scene:" + benchmark.group + "/" + benchmark.workload, std::to_string(user.file));
    }
    return benchmarks;
}

/// A command builds its shapes before it starts its clock. Only native code is compared with graze.
void add_command(const std::shared_ptr<const TimedCommand>& command, std::vector<Benchmark>& benchmarks) {
    const EngineInfo info{.name = command->name,
                          .role = command->runtime.empty() ? Role::peer : Role::baseline,
                          .about = command->about,
                          .command = command};
    for (Benchmark& benchmark : benchmarks) {
        const bool is_prepared =
            benchmark.group == "frame" && !benchmark.workload.ends_with(unprepared_suffix);
        if ((benchmark.group == "broad" && command->times_boxes) || (is_prepared && command->times_scenes))
            benchmark.engine_infos.push_back(info);
    }
    if (!command->times_boxes) tell(command->name + " does not time boxes, so it has no rows in broad.");
    if (!command->times_scenes) tell(command->name + " does not time scenes, so it has no rows in frame.");
}

void note_missing_peers(Results& results) {
    const std::string missing = peers::missing();
    if (missing.empty()) return;
    tell("These peers were not built, so they are not timed: " + missing +
         ". Debian 12 has packages of them.");
    std::istringstream names(missing);
    for (std::string name; std::getline(names >> std::ws, name, ',');) {
        results.note("not_built:" + name, name + " was not found when graze was built.");
    }
}

bool has_built_in_frames(const std::vector<Benchmark>& benchmarks, const Results& results) {
    return std::ranges::any_of(benchmarks, [&](const Benchmark& benchmark) {
        return benchmark.group == "frame" && !results.notes().contains("scene:frame/" + benchmark.workload);
    });
}

}  // namespace

cli::Status run(const Options& options, const std::string& vector_target, std::ostream& out) {
    const Animation animation = animation_of(options);
    const Effort effort = options.quick ? Effort::quick() : Effort();
    SuiteRun suite(effort);
    note_builds(suite.results(), vector_target);

    UserScenes user = read_scenes(options.scenes);
    std::vector<Benchmark> benchmarks;
    for (const UserScene& scene : user.scenes) {
        try {
            append(benchmarks, user_benchmarks(scene, animation, effort, suite.results()));
        } catch (const InvalidInput& error) {
            tell(cli::printable(scene.path) + ": " + error.what());
            user.bad_input = true;
        }
    }
    if (user.bad_input && benchmarks.empty()) return cli::Status::bad_input;
    if (options.filter || benchmarks.empty()) append(benchmarks, built_in_benchmarks(effort, options.small));
    for (const auto& command : start_commands(options.subjects)) add_command(command, benchmarks);
    benchmarks = select_rows(std::move(benchmarks), options.filter.value_or(""), options.quick);

    note_missing_peers(suite.results());
    suite.run(benchmarks, tell);
    if (has_built_in_frames(benchmarks, suite.results())) note_polygon_memory(suite.results());
    suite.results().write(out);
    if (user.bad_input) return cli::Status::bad_input;
    return suite.graze_was_wrong() ? cli::Status::fault : cli::Status::fine;
}

}  // namespace graze::bench
