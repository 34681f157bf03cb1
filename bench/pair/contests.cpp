#include "bench/pair/contests.hpp"

#include <numeric>

#include "bench/shapes/referee.hpp"

namespace graze::bench {
namespace {

struct Recording {
    PairCases cases;
    std::vector<std::vector<std::uint32_t>> orders;  ///< Each step takes the cases in an order of its own.
    std::vector<char> answers;                       ///< For the first cases, as many as the oracle judged.
};

std::vector<std::vector<std::uint32_t>> shuffled_orders(std::size_t cases, std::size_t count) {
    Random random(cases);
    std::vector<std::vector<std::uint32_t>> orders(count, std::vector<std::uint32_t>(cases));
    for (auto& order : orders) {
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
    }
    return orders;
}

std::vector<char> oracle_answers(const PairCases& cases, double seconds) {
    Referee referee(seconds);
    std::vector<char> answers;
    for (const PosedPair& pair : cases.pairs) {
        const auto hit = referee.hits(cases.pool_a[pair.a], pair.pose_a, cases.pool_b[pair.b], pair.pose_b);
        if (!hit) break;
        answers.push_back(*hit);
    }
    return answers;
}

class PairRunner : public Runner {
public:
    PairRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<PairEngine> engine)
        : recording_(std::move(recording)), engine_(std::move(engine)), hit_(recording_->cases.pairs.size()) {
        engine_->prepare(recording_->cases);
    }

    void step() override { engine_->test(recording_->orders[played_++ % recording_->orders.size()], hit_); }

    std::size_t mistakes() override {
        const std::vector<char>& answers = recording_->answers;
        return std::inner_product(answers.begin(), answers.end(), hit_.begin(), std::size_t{0}, std::plus(),
                                  std::not_equal_to());
    }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<PairEngine> engine_;
    std::vector<char> hit_;
    std::size_t played_ = 0;
};

Course record_course(const PairWorkload& workload, std::size_t edges, const Effort& effort,
                     const PairEngines& engines) {
    // Large polygons have branches enough in fewer cases.
    const std::size_t count =
        std::min(effort.pair_cases, std::max<std::size_t>(32, effort.pair_cases * 16 / edges));
    const auto recording = std::make_shared<Recording>();
    recording->cases = cases_of(workload, edges, count);
    recording->orders = shuffled_orders(count, 32);
    recording->answers = oracle_answers(recording->cases, effort.oracle_seconds);
    return {.iterations_a_step = count,
            .oracle_checked = recording->answers.size(),
            .enter = [recording, engines](std::string_view name) {
                return std::make_unique<PairRunner>(recording, make_engine(engines, name));
            }};
}

PairEngines able_to_run(const PairWorkload& workload, std::size_t edges, PairEngines engines) {
    Random random(0);
    const Geometry a = workload.a(random, edges);
    const Geometry b = workload.b(random, edges);
    std::erase_if(engines, [&](const auto& engine) { return !engine.make()->accepts(a, b); });
    return engines;
}

}  // namespace

std::vector<Contest> pair_contests(const Effort& effort, const PairEngines& engines) {
    std::vector<Contest> contests;
    for (const PairWorkload& workload : pair_workloads()) {
        for (const std::size_t edges : workload.sizes) {
            contests.push_back({
                .group = "pair",
                .workload = workload.name,
                .about = workload.about,
                .size = edges,
                .quick = std::ranges::count(workload.quick_sizes, edges) > 0,
                .entrants = entrants_of(able_to_run(workload, edges, engines)),
                .record = [&workload, edges, effort,
                           engines] { return record_course(workload, edges, effort, engines); },
            });
        }
    }
    return contests;
}

}  // namespace graze::bench
