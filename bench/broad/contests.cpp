#include "bench/broad/contests.hpp"

#include "bench/broad/plain_sweep.hpp"
#include "bench/broad/workloads.hpp"
#include "bench/race/digest.hpp"

namespace graze::bench {
namespace {

struct BoxFrame {
    std::vector<Box> boxes;
    std::vector<std::uint32_t> changes;
    bool is_new = false;
    Digest answer;
};

using Loop = std::vector<BoxFrame>;

Loop record_loop(std::vector<std::vector<Box>> frames) {
    Loop loop(frames.size());
    for (std::size_t i = 0; i < loop.size(); ++i) loop[i].boxes = std::move(frames[i]);

    const BoxFrame* before = &loop.back();
    for (BoxFrame& frame : loop) {
        frame.is_new = before == &frame || before->boxes.size() != frame.boxes.size();
        for (std::uint32_t i = 0; !frame.is_new && i < frame.boxes.size(); ++i) {
            if (frame.boxes[i] != before->boxes[i]) frame.changes.push_back(i);
        }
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
                                played_ == 0 || frame_->is_new ? Changes() : Changes(frame_->changes));
        ++played_;
    }

    std::size_t mistakes() override {
        Digest digest;
        for (const auto [i, j] : pairs_) digest.add(i, j);
        return digest == frame_->answer ? 0 : 1;
    }

private:
    std::shared_ptr<const Loop> loop_;
    std::unique_ptr<BoxEngine> engine_;
    std::size_t played_ = 0;
    const BoxFrame* frame_ = nullptr;
    std::span<const BoxPair> pairs_;
};

Course record_course(const BoxWorkload& workload, std::size_t count, const BoxEngines& engines) {
    std::vector<std::vector<Box>> frames(frames_for(count));
    for (std::size_t i = 0; i < frames.size(); ++i) frames[i] = boxes_of(workload, count, i);
    return box_course(std::move(frames), engines);
}

}  // namespace

Course box_course(std::vector<std::vector<Box>> frames, const BoxEngines& engines) {
    const auto loop = std::make_shared<const Loop>(record_loop(std::move(frames)));
    return {.steps = loop->size(), .enter = [loop, engines](std::string_view name) {
                return std::make_unique<BoxRunner>(loop, make_engine(engines, name));
            }};
}

std::vector<Contest> broad_contests(const BoxEngines& engines) {
    std::vector<Contest> contests;
    for (const BoxWorkload& workload : box_workloads()) {
        for (const std::size_t count : workload.sizes) {
            contests.push_back({
                .group = "broad",
                .workload = std::string(workload.name),
                .about = std::string(workload.about),
                .size = count,
                .quick = std::ranges::count(workload.quick_sizes, count) > 0,
                .entrants = entrants_of(engines),
                .record = [&workload, count, engines] { return record_course(workload, count, engines); },
            });
        }
    }
    return contests;
}

}  // namespace graze::bench
