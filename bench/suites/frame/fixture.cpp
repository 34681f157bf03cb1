#include "bench/suites/frame/fixture.hpp"

#include "bench/harness/timed_command.hpp"
#include "bench/suites/frame/body_table.hpp"
#include "bench/suites/frame/graze_world.hpp"
#include "bench/suites/frame/right_pairs.hpp"
#include "oracle/engines/promises/numbers.hpp"

namespace graze::bench {
namespace {

/// A frame of fewer is over too soon for threads to help.
constexpr std::size_t fewest_bodies_for_threads = 10'000;

struct Recording {
    std::shared_ptr<const Sequence> sequence;
    RightPairs answers;
};

class FrameRunner : public Runner {
public:
    FrameRunner(std::shared_ptr<Recording> recording, std::unique_ptr<FrameEngine> engine,
                Preparation preparation)
        : recording_(std::move(recording)), engine_(std::move(engine)), preparation_(preparation) {
        const Sequence& sequence = *recording_->sequence;
        engine_->look_ahead(sequence);
        if (sequence.within) engine_->ask(*sequence.within);
        if (preparation == Preparation::untimed) {
            engine_->prepare(sequence.shapes);
            engine_->build_indexes();
        }
        if (sequence.setup) engine_->apply(*sequence.setup);
    }

    void step() override {
        const Sequence& sequence = *recording_->sequence;
        last_ = played_++ % sequence.loop.size();
        if (preparation_ == Preparation::timed && sequence.loop[last_].restart)
            engine_->prepare(sequence.shapes);
        engine_->apply(sequence.loop[last_]);
        engine_->find_pairs();
    }

    std::size_t mistakes() override { return recording_->answers.are_right(last_, engine_->pairs()) ? 0 : 1; }
    std::optional<CandidateCounts> candidate_counts() const override { return engine_->candidate_counts(); }

private:
    std::shared_ptr<Recording> recording_;
    std::unique_ptr<FrameEngine> engine_;
    Preparation preparation_;
    std::size_t played_ = 0;
    std::size_t last_ = 0;
};

/// The points that are written down in its scene, and a pair for each body in each step.
std::size_t items_in(const Sequence& sequence) {
    std::vector<std::size_t> points;
    points.reserve(sequence.shapes.size());
    for (const Geometry& shape : sequence.shapes) {
        Geometry copy = shape;
        points.push_back(oracle::Numbers(copy).points.size());
    }
    std::size_t items = bodies_in(sequence) * sequence.loop.size();
    const auto count = [&](const Step& step) {
        items += step.move.size();
        for (const NewBody& body : step.add) items += points[body.shape];
    };
    if (sequence.setup) count(*sequence.setup);
    std::ranges::for_each(sequence.loop, count);
    return items;
}

Replay replay_for(const TimedCommand& command, const std::shared_ptr<Recording>& recording) {
    const Sequence& sequence = *recording->sequence;
    require_sendable(items_in(sequence));
    const Problem scene = scene_of(sequence);
    if (!command.admits(scene)) throw Untimed(Untimed::Cause::unsupported, "outside what it declares");
    Replay replay = Replay::of_scene(std::get<SceneCase>(scene));
    replay.steps = sequence.loop.size();
    replay.setup_steps = sequence.setup ? 1 : 0;
    replay.are_right = [recording](std::size_t step, const PairList& pairs) {
        return recording->answers.are_right(step, pairs);
    };
    return replay;
}

}  // namespace

Fixture frame_fixture(const std::shared_ptr<const Sequence>& sequence, Preparation preparation,
                      std::size_t oracle_edges, const FrameEngines& engines, Narrowphase&& presumed) {
    const auto recording =
        std::make_shared<Recording>(Recording{sequence, {sequence, presumed, oracle_edges}});
    const std::vector<Step>& loop = sequence->loop;
    Fixture fixture{.steps = loop.size(),
                    .steps_timed_as_one = loop.front().restart ? loop.size() : 1,
                    .oracle_sample = recording->answers.oracle_sample()};
    fixture.make_runner = [=](std::string_view name) {
        return std::make_unique<FrameRunner>(recording, make_engine(engines, name), preparation);
    };
    fixture.replay_for = [recording](const TimedCommand& command) { return replay_for(command, recording); };
    if (bodies_in(*sequence) < fewest_bodies_for_threads) return fixture;
    fixture.make_threaded_runner = [=](const ParallelLoop& parallel) {
        return std::make_unique<FrameRunner>(
            recording, std::make_unique<GrazeWorld>(Strategy::automatic, parallel), preparation);
    };
    return fixture;
}

std::vector<std::vector<Box>> boxes_of(const Sequence& sequence) {
    GrazeNarrowphase bodies;
    std::vector<std::vector<Box>> loop;
    for_each_step(sequence, bodies, [&](const BodyTable& table) {
        // A pose may carry a shape past the range of a bare box.
        const auto in_range = [](Point point) {
            return Point{std::clamp(point.x, -max_magnitude, max_magnitude),
                         std::clamp(point.y, -max_magnitude, max_magnitude)};
        };
        std::vector<Box>& boxes = loop.emplace_back();
        for (const Box& box : table.boxes()) boxes.push_back({in_range(box.min), in_range(box.max)});
    });
    return loop;
}

}  // namespace graze::bench
