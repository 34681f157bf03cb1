#include "bench/cli/run.hpp"

#include <sstream>

#include <fmt/core.h>
#include <graze/error.hpp>

#include "bench/cli/context.hpp"
#include "bench/cli/scenes.hpp"
#include "bench/cli/selection.hpp"
#include "bench/harness/race.hpp"
#include "bench/suites/broad/contests.hpp"
#include "bench/suites/frame/contests.hpp"
#include "bench/suites/frame/polygon_memory.hpp"
#include "bench/suites/pair/contests.hpp"
#include "bench/suites/sweep/contests.hpp"
#include "bench/suites/terrain/contests.hpp"
#include "oracle/engines/peers/missing.hpp"

namespace graze::bench {
namespace {

void tell(const std::string& line) { fmt::print(stderr, "{}\n", line); }

void append(std::vector<Contest>& all, const std::vector<Contest>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<Contest> built_in_contests(const Effort& effort) {
    std::vector<Contest> all;
    append(all, broad_contests());
    append(all, pair_contests(effort));
    append(all, frame_contests(effort));
    append(all, sweep_contests(effort));
    append(all, terrain_contests(effort));
    return all;
}

/// Throws InvalidInput for a scene that cannot be multiplied.
std::vector<Contest> user_contests(const UserScene& user, const Animation& animation, const Effort& effort,
                                   Results& results) {
    if (animation.movement && !user.scene.frames.empty()) {
        tell(cli::printable(user.path) +
             ": the scene has frames of its own, so --motion and --moving leave it alone");
    }
    std::vector<Contest> contests = scene_contests(user.name, user.scene, effort, frame_engines(), animation);
    for (Contest& contest : contests) {
        contest.about.insert(0, user.remark);
        results.note("scene:" + contest.group + "/" + contest.workload, std::to_string(user.file));
    }
    return contests;
}

void note_missing_peers(Results& results) {
    const std::string missing = peers::missing();
    if (missing.empty()) return;
    tell("These peers were not built, so they do not race: " + missing + ". scripts/setup installs them.");
    std::istringstream names(missing);
    for (std::string name; std::getline(names >> std::ws, name, ',');) {
        results.note("not_built:" + name, name + " was not found when graze was built.");
    }
}

bool has_built_in_frames(const std::vector<Contest>& contests, const Results& results) {
    return std::ranges::any_of(contests, [&](const Contest& contest) {
        return contest.group == "frame" && !results.notes().contains("scene:frame/" + contest.workload);
    });
}

}  // namespace

cli::Status run(const Options& options, const std::string& vector_target, std::ostream& out) {
    const Animation animation = animation_of(options);
    const Effort effort = options.quick ? Effort::quick() : Effort();
    Race race(effort);
    note_builds(race.results(), vector_target);

    UserScenes user = read_scenes(options.scenes);
    std::vector<Contest> contests;
    for (const UserScene& scene : user.scenes) {
        try {
            append(contests, user_contests(scene, animation, effort, race.results()));
        } catch (const InvalidInput& error) {
            tell(cli::printable(scene.path) + ": " + error.what());
            user.bad_input = true;
        }
    }
    if (user.bad_input && contests.empty()) return cli::Status::bad_input;
    if (options.filter || contests.empty()) append(contests, built_in_contests(effort));
    contests = select_rows(std::move(contests), options.filter.value_or(""), options.quick);

    note_missing_peers(race.results());
    race.run(contests, tell);
    if (has_built_in_frames(contests, race.results())) note_polygon_memory(race.results());
    race.results().write(out);
    if (user.bad_input) return cli::Status::bad_input;
    return race.graze_was_wrong() ? cli::Status::fault : cli::Status::fine;
}

}  // namespace graze::bench
