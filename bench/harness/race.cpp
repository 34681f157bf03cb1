#include "bench/harness/race.hpp"

#include <array>
#include <list>

#include <fmt/core.h>

#include "bench/harness/meeting.hpp"

namespace graze::bench {
namespace {

const char* name_of(Role role) {
    constexpr std::array names{"graze", "peer", "baseline"};
    return names.at(static_cast<std::size_t>(role));
}

}  // namespace

Race::Race(const Effort& effort) : effort_(effort), steward_(effort.step_limit_seconds) {
    results_.note("graze_format", "1");
}

void Race::run(std::span<const Contest> contests, const Progress& progress) {
    std::list<Meeting> meetings;
    for (const Contest& contest : contests) {
        progress(fmt::format("[{}/{}] {}/{}/*/{}", meetings.size() + 1, contests.size(), contest.group,
                             contest.workload, contest.size));
        describe(contest);
        meetings.emplace_back(contest, effort_).open(steward_);
    }
    for (int round = 1; round < Meeting::most_rounds; ++round) {
        progress(fmt::format("Round {} of {}", round + 1, Meeting::most_rounds));
        for (Meeting& meeting : meetings) {
            if (round < meeting.rounds()) meeting.time_later_round(round);
        }
    }
    for (const Meeting& meeting : meetings) {
        meeting.publish(results_);
        graze_was_wrong_ |= meeting.graze_was_wrong();
    }
}

void Race::run(const Contest& contest) {
    run({&contest, 1}, [](const std::string& /*line*/) {});
}

void Race::describe(const Contest& contest) {
    const std::string workload = contest.group + "/" + contest.workload;
    results_.note("workload:" + workload, contest.about);
    if (!contest.not_in_summary.empty()) results_.note("not_in_summary:" + workload, contest.not_in_summary);
    for (const Entrant& entrant : contest.entrants) {
        const std::string engine = contest.group + "/" + entrant.name;
        results_.note("engine:" + engine, entrant.about);

        // A baseline may be promoted to peer in a workload that has no other.
        const auto usual = results_.notes().find("role:" + engine);
        if (usual == results_.notes().end()) {
            results_.note("role:" + engine, name_of(entrant.role));
        } else if (usual->second != name_of(entrant.role)) {
            results_.note("role:" + contest.series(entrant), name_of(entrant.role));
        }
    }
}

}  // namespace graze::bench
