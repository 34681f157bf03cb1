#include "bench/suites/broad/benchmarks.hpp"

#include "bench/harness/digest.hpp"
#include "bench/harness/picture.hpp"
#include "bench/harness/timed_command.hpp"
#include "bench/suites/broad/plain_sweep.hpp"
#include "bench/suites/broad/workloads.hpp"

namespace graze::bench {
namespace {

struct BoxFrame {
    std::vector<Box> boxes;
    std::optional<std::vector<std::uint32_t>> changes;  ///< Nothing if the list counts as new.
    Digest answer;
};

using Loop = std::vector<BoxFrame>;

std::vector<std::uint32_t> changes_between(const std::vector<Box>& before, const std::vector<Box>& now) {
    std::vector<std::uint32_t> changes;
    for (std::uint32_t i = 0; i < now.size(); ++i) {
        if (now[i] != before[i]) changes.push_back(i);
    }
    return changes;
}

Loop record_loop(std::vector<std::vector<Box>> frames) {
    Loop loop;
    for (std::vector<Box>& boxes : frames) loop.push_back({std::move(boxes)});

    const BoxFrame* before = &loop.back();
    for (BoxFrame& frame : loop) {
        if (loop.size() > 1 && frame.boxes.size() == before->boxes.size())
            frame.changes = changes_between(before->boxes, frame.boxes);
        plain_sweep(frame.boxes, [&](std::uint32_t i, std::uint32_t j) { frame.answer.add(i, j); });
        before = &frame;
    }
    return loop;
}

class BoxRunner : public Runner {
public:
    BoxRunner(std::shared_ptr<const Loop> loop, std::unique_ptr<BoxEngine> engine)
        : loop_(std::move(loop)), engine_(std::move(engine)) {}

    void step() override {
        frame_ = &(*loop_)[played_ % loop_->size()];
        pairs_ = engine_->pairs(frame_->boxes,
                                played_ > 0 && frame_->changes ? Changes(*frame_->changes) : Changes());
        ++played_;
    }

    std::size_t mistakes() override {
        Digest digest;
        for (const auto [i, j] : pairs_) digest.add(i, j);
        return digest == frame_->answer ? 0 : 1;
    }

    std::optional<CandidateCounts> candidate_counts() const override {
        return CandidateCounts{.candidates = pairs_.size() + engine_->false_candidates(),
                               .hits = pairs_.size()};
    }

private:
    std::shared_ptr<const Loop> loop_;
    std::unique_ptr<BoxEngine> engine_;
    std::size_t played_ = 0;
    const BoxFrame* frame_ = nullptr;
    std::span<const BoxPair> pairs_;
};

Replay replay_of(const std::shared_ptr<const Loop>& loop) {
    std::vector<std::span<const Box>> frames;
    std::size_t items = 0;
    for (const BoxFrame& frame : *loop) items += frames.emplace_back(frame.boxes).size() + frame.answer.count;
    require_sendable(items);
    Replay replay = Replay::of_boxes(frames);
    replay.are_right = [loop](std::size_t step, const PairList& pairs) {
        Digest digest;
        for (const auto [i, j] : pairs) digest.add(i, j);
        return digest == (*loop)[step].answer;
    };
    return replay;
}

Fixture record_fixture(const BoxWorkload& workload, std::size_t count, const BoxEngines& engines) {
    std::vector<std::vector<Box>> frames(workload.frames_for(count));
    for (std::size_t i = 0; i < frames.size(); ++i) frames[i] = boxes_of(workload, count, i);
    Fixture fixture = box_fixture(std::move(frames), engines);
    if (workload.has_memory) fixture.least_steps = fixture.steps;
    return fixture;
}

}  // namespace

Fixture box_fixture(std::vector<std::vector<Box>> frames, const BoxEngines& engines) {
    const auto loop = std::make_shared<const Loop>(record_loop(std::move(frames)));
    Fixture fixture{.steps = loop->size(), .picture = picture_of(loop->front().boxes)};
    fixture.make_runner = [loop, engines](std::string_view name) {
        return std::make_unique<BoxRunner>(loop, make_engine(engines, name));
    };
    fixture.replay_for = [loop](const TimedCommand& /*command*/) { return replay_of(loop); };
    if (loop->front().boxes.size() < 100'000) return fixture;
    fixture.make_threaded_runner = [loop](const ParallelLoop& parallel) {
        return std::make_unique<BoxRunner>(loop, make_graze_boxes(parallel));
    };
    return fixture;
}

std::vector<Benchmark> broad_benchmarks(const BoxEngines& engines) {
    std::vector<Benchmark> benchmarks;
    for (const BoxWorkload& workload : box_workloads()) {
        BoxEngines able = engines;
        if (workload.suits_flat_grid) able.push_back(float_grid_engine());
        for (const std::size_t count : workload.sizes) {
            benchmarks.push_back({
                .group = "broad",
                .workload = std::string(workload.name),
                .about = std::string(workload.about),
                .size = count,
                .quick = std::ranges::count(workload.quick_sizes, count) > 0,
                .engine_infos = infos_of(able),
                .record = [&workload, count, able] { return record_fixture(workload, count, able); },
            });
        }
    }
    return benchmarks;
}

}  // namespace graze::bench
