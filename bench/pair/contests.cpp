#include "bench/pair/contests.hpp"

#include <numeric>

#include "bench/pair/curves.hpp"
#include "bench/pair/naive_pairs.hpp"
#include "bench/pair/workloads.hpp"
#include "bench/shapes/referee.hpp"

namespace graze::bench {
namespace {

/// A lap plays every case once, a slice of them a step, so that a slow peer need not play them all to be
/// timed.
struct Recording {
    PairCases cases;
    std::vector<char> answers;
    std::vector<std::uint32_t> order;  ///< Several laps, each shuffled anew.
    std::size_t slice = 1;
};

std::vector<std::uint32_t> shuffled_laps(std::size_t cases, std::size_t laps) {
    Random random(cases);
    std::vector<std::uint32_t> lap(cases);
    std::iota(lap.begin(), lap.end(), 0);
    std::vector<std::uint32_t> order;
    for (std::size_t i = 0; i < laps; ++i) {
        random.shuffle(lap);
        order.insert(order.end(), lap.begin(), lap.end());
    }
    return order;
}

/// Puts the oracle's answers in place of those that are there, in playing order, while its time lasts.
std::size_t consult_oracle(Recording& recording, double seconds) {
    const auto& [pool_a, pool_b, pairs] = recording.cases;
    Referee referee(seconds);
    for (const std::uint32_t i : std::span(recording.order).first(pairs.size())) {
        const PosedPair& pair = pairs[i];
        const auto hit = referee.hits(pool_a[pair.a], pair.pose_a, pool_b[pair.b], pair.pose_b);
        if (!hit) break;
        recording.answers[i] = *hit;
    }
    return referee.judged();
}

class PairRunner : public Runner {
public:
    PairRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<PairEngine> engine)
        : recording_(std::move(recording)), engine_(std::move(engine)), hit_(recording_->answers.size()) {
        engine_->prepare(recording_->cases);
    }

    void step() override {
        if (ahead_.empty()) ahead_ = recording_->order;
        played_ = ahead_.first(recording_->slice);
        ahead_ = ahead_.subspan(played_.size());
        engine_->test(played_, hit_);
    }

    std::size_t mistakes() override {
        return std::ranges::count_if(played_,
                                     [&](std::uint32_t i) { return hit_[i] != recording_->answers[i]; });
    }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<PairEngine> engine_;
    std::vector<char> hit_;
    std::span<const std::uint32_t> played_;
    std::span<const std::uint32_t> ahead_;
};

// Short enough for the slowest peer, to whom a curve is like a few dozen edges.
std::size_t slice_length(const PairCases& cases, std::size_t edges, const Effort& effort) {
    const bool curved = is_curved(cases.pool_a[0]) || is_curved(cases.pool_b[0]);
    const std::size_t weight = std::max<std::size_t>(edges, curved ? 32 : 1);
    const std::size_t wanted = std::clamp<std::size_t>(4 * effort.pair_cases / weight, 8, 256);
    return std::gcd(wanted, cases.pairs.size());
}

Course record_course(const PairWorkload& workload, std::size_t edges, const Effort& effort,
                     const PairEngines& engines) {
    const std::size_t count = pair_case_count(edges, effort);
    const auto recording = std::make_shared<Recording>();
    recording->cases = cases_of(workload, edges, count);
    for (std::size_t i = 0; i < count; ++i) recording->answers.push_back(workload.should_hit(i));
    recording->order = shuffled_laps(count, 32);
    recording->slice = slice_length(recording->cases, edges, effort);
    const auto enter = [recording, engines](std::string_view name) {
        return std::make_unique<PairRunner>(recording, make_engine(engines, name));
    };
    return {.steps = count / recording->slice,
            .iterations_a_step = recording->slice,
            .oracle_checked = consult_oracle(*recording, effort.oracle_seconds / 5),
            .enter = enter,
            .haste = edges > 4096 ? 4.0 : 1.0};  // There a slow peer would take most of the run.
}

bool among(const std::vector<std::size_t>& sizes, std::size_t edges) {
    return std::ranges::find(sizes, edges) != sizes.end();
}

PairEngines able_to_run(const PairWorkload& workload, std::size_t edges, PairEngines engines) {
    // No engine has a limit above this, and listing the contests must not take long.
    const std::size_t sample_edges = std::min<std::size_t>(edges, 16);
    Random random(0);
    const Geometry a = workload.a(random, sample_edges);
    const Geometry b = workload.b(random, sample_edges);
    // Its quadratic tests would take most of a run. The claims follow it to larger sizes.
    if (edges <= 256) engines.push_back(naive_pair_engine());
    std::erase_if(engines, [&](const auto& engine) { return !engine.make()->accepts(a, b); });
    if (among(workload.volume_sizes, edges)) std::ranges::copy(volume_engines(), std::back_inserter(engines));
    return engines;
}

}  // namespace

// Large polygons have branches enough in fewer cases.
std::size_t pair_case_count(std::size_t edges, const Effort& effort) {
    return std::max<std::size_t>(8, effort.pair_cases / std::clamp<std::size_t>(edges / 64, 1, 16));
}

std::vector<Contest> pair_contests(const Effort& effort, const PairEngines& engines) {
    std::vector<Contest> contests;
    for (const PairWorkload& workload : pair_workloads()) {
        for (const std::size_t edges : workload.sizes.all) {
            const PairEngines able = able_to_run(workload, edges, engines);
            contests.push_back({
                .group = "pair",
                .workload = workload.name,
                .about = workload.about,
                .size = edges,
                .quick = among(workload.sizes.quick, edges),
                .entrants = entrants_of(able),
                .record = [&workload, edges, effort,
                           able] { return record_course(workload, edges, effort, able); },
            });
        }
    }
    return contests;
}

}  // namespace graze::bench
