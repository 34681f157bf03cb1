#include "bench/harness/meeting.hpp"

#include <thread>

#include <fmt/core.h>

#include "core/tools/answer/threads.hpp"

namespace graze::bench {
namespace {

/// The fewest from which the sign test gives an interval of 95%.
constexpr int fewest_repetitions = 6;

double long_step_seconds(const Effort& effort) { return std::max(0.01, 3 * effort.repetition_seconds); }

}  // namespace

Meeting::Meeting(const Contest& contest, const Effort& effort)
    : contest_(contest), effort_(effort), course_(contest.record()) {
    effort_.repetition_seconds /= course_.haste;
}

void Meeting::open(Steward& steward) {
    for (const Entrant& entrant : contest_.entrants) admit(entrant, steward);
    time_round(0);
    if (rounds() > 1) return;
    course_.enter = nullptr;  // They hold the recording.
    course_.enter_on_threads = nullptr;
}

void Meeting::admit(const Entrant& entrant, Steward& steward) {
    Lane lane(course_, [this, &entrant] { return course_.enter(entrant.name); });
    std::optional<std::string> reason = steward.rules_out(contest_, entrant);
    if (!reason) reason = steward.tries(contest_, course_, entrant, lane.enter());
    if (reason) {
        sat_out_[contest_.row(entrant)] = *reason;
        return;
    }
    lane.survey(long_step_seconds(effort_));
    steward.record(contest_, course_, entrant, lane.hardest_seconds());
    places_.push_back({&entrant, 1, std::move(lane)});
    if (entrant.name == "graze" && course_.enter_on_threads) add_threads(entrant);
}

void Meeting::add_threads(const Entrant& entrant) {
    for (int threads = 2; threads <= static_cast<int>(std::thread::hardware_concurrency()); threads *= 2) {
        Lane lane(course_, [this, threads] { return course_.enter_on_threads(loop_on_threads(threads)); });
        // While other engines run, the pool's threads go to sleep. In a game's loop they do not.
        lane.take_run_up(std::chrono::milliseconds(30));
        lane.enter();
        lane.survey(long_step_seconds(effort_));
        places_.push_back({&entrant, threads, std::move(lane)});
    }
}

// graze on several threads keeps in step with graze on one, since their repetitions are published together.
bool Meeting::is_slow(const Place& place) const {
    const Place& single = *std::ranges::find(places_, place.entrant, &Place::entrant);
    return single.lane.step_seconds() * course_.steps_timed_as_one > long_step_seconds(effort_);
}

int Meeting::repetitions(const Place& place, int round) const {
    if (!is_slow(place)) return effort_.repetitions / rounds();
    return round == 0 ? std::min(effort_.repetitions, fewest_repetitions) : 0;
}

void Meeting::time_later_round(int round) {
    for (Place& place : places_) {
        if (repetitions(place, round) == 0) continue;
        place.lane.enter();
        place.lane.warm_up();
    }
    time_round(round);
}

void Meeting::time_round(int round) {
    std::vector<Lane*> lanes;
    std::vector<Timing> timings;
    for (Place& place : places_) {
        const int count = repetitions(place, round);
        if (count == 0) continue;
        lanes.push_back(&place.lane);
        timings.push_back(place.lane.timing(count, effort_.repetition_seconds));
    }
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);
    for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i]->add(runs[i], round);
    for (Place& place : places_) place.lane.leave();
    for (Place& place : places_) place.lane.recheck();
}

std::vector<Run> Meeting::runs_with_scaling(const Place& single) const {
    std::vector<Run> runs = single.lane.runs();
    for (const Place& place : places_) {
        if (place.entrant != single.entrant || place.threads == 1) continue;
        const std::vector<Run> shared = place.lane.runs();
        for (std::size_t i = 0; i < runs.size(); ++i) {
            benchmark::UserCounters& counters = runs[i].counters;
            counters[fmt::format("real_time_{}_threads", place.threads)] = shared[i].GetAdjustedRealTime();
            counters["wrong"] = std::max(counters["wrong"].value, shared[i].counters.at("wrong").value);
            if (place.lane.was_wrong()) runs[i].report_label = shared[i].report_label;
        }
    }
    return runs;
}

void Meeting::publish(Results& results) const {
    for (const Place& place : places_) {
        if (place.threads == 1) results.add_row(contest_.row(*place.entrant), runs_with_scaling(place));
    }
    for (const auto& [row, reason] : sat_out_) results.note("sat_out:" + row, reason);

    const std::string picture = "picture:" + contest_.group + "/" + contest_.workload;
    if (!course_.picture.empty() && !results.notes().contains(picture))
        results.note(picture, course_.picture);
}

bool Meeting::graze_was_wrong() const {
    return std::ranges::any_of(places_, [](const Place& place) {
        return place.entrant->role == Role::graze && place.lane.was_wrong();
    });
}

}  // namespace graze::bench
