#include "bench/sweep/contests.hpp"

#include <numeric>

#include "bench/sweep/engine.hpp"
#include "core/model/clock.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

constexpr std::size_t slice = 256;
constexpr std::size_t laps = 32;

struct Recording {
    SweepCases cases;
    std::vector<char> answers;
    std::vector<std::uint32_t> order;  ///< Several laps, each shuffled anew.
};

class SweepRunner final : public Runner {
public:
    SweepRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<SweepEngine> engine)
        : recording_(std::move(recording)), engine_(std::move(engine)), hit_(recording_->answers.size()) {
        engine_->prepare(recording_->cases);
    }

    void step() override {
        if (ahead_.empty()) ahead_ = recording_->order;
        played_ = ahead_.first(slice);
        ahead_ = ahead_.subspan(slice);
        engine_->test(played_, hit_);
    }

    std::size_t mistakes() override {
        return std::ranges::count_if(played_,
                                     [&](std::uint32_t i) { return hit_[i] != recording_->answers[i]; });
    }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<SweepEngine> engine_;
    std::vector<char> hit_;
    std::span<const std::uint32_t> played_;
    std::span<const std::uint32_t> ahead_;
};

/// Puts the oracle's answers in place of those that are there while its time lasts, and tells how many.
std::size_t consult_oracle(Recording& recording, double seconds) {
    const auto& [pool, sweeps] = recording.cases;
    const double deadline = cpu_seconds() + seconds;
    std::size_t judged = 0;
    for (; judged < sweeps.size() && cpu_seconds() < deadline; ++judged) {
        const auto& [a, b, pose_a, pose_b, motion] = sweeps[judged];
        recording.answers[judged] = oracle::cgal_hits({{pool[a], pose_a}, {pool[b], pose_b}, motion});
    }
    return judged;
}

Course record_course(const Aim& aim, std::size_t edges, const Effort& effort, const SweepEngines& engines) {
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    const auto recording = std::make_shared<Recording>();
    recording->cases = sweep_cases(aim, edges, count);
    for (std::size_t i = 0; i < count; ++i) recording->answers.push_back(i % 2 == 0);

    Random random(count);
    std::vector<std::uint32_t> lap(count);
    std::iota(lap.begin(), lap.end(), 0);
    for (std::size_t i = 0; i < laps; ++i) {
        random.shuffle(lap);
        recording->order.insert(recording->order.end(), lap.begin(), lap.end());
    }
    return {.steps = count / slice,
            .iterations_a_step = slice,
            .oracle_checked = consult_oracle(*recording, effort.oracle_seconds),
            .enter = [recording, engines](std::string_view name) {
                return std::make_unique<SweepRunner>(recording, make_engine(engines, name));
            }};
}

}  // namespace

std::vector<Contest> sweep_contests(const Effort& effort) {
    std::vector<Contest> contests;
    const auto add = [&](const char* workload, const char* about, const Aim& aim,
                         const SweepEngines& engines) {
        for (const std::size_t edges : {4, 8}) {
            contests.push_back({"sweep", workload, about, edges, true, entrants_of(engines),
                                [=] { return record_course(aim, edges, effort, engines); }});
        }
    };
    add("slide", "Convex polygons that start apart. One slides towards the other, and half hit.", aim_slide,
        slide_engines());
    add(
        "turn",
        "Convex polygons that start apart. One makes a quarter turn about a pivot 2 to 6 of its radii away, "
        "and half hit.",
        [](Random& random) { return aim_swing(random, random.between(2, 6), 90); }, swing_engines());
    return contests;
}

}  // namespace graze::bench
