#include "bench/suites/frame/course.hpp"

#include "bench/suites/frame/graze_world.hpp"
#include "bench/suites/frame/right_pairs.hpp"
#include "bench/suites/frame/stage.hpp"

namespace graze::bench {
namespace {

/// A frame of fewer is over too soon for threads to help.
constexpr std::size_t fewest_bodies_for_threads = 10'000;

struct Recording {
    std::shared_ptr<const Script> script;
    RightPairs answers;
};

class FrameRunner : public Runner {
public:
    FrameRunner(std::shared_ptr<Recording> recording, std::unique_ptr<FrameEngine> engine,
                Preparation preparation)
        : recording_(std::move(recording)), engine_(std::move(engine)), preparation_(preparation) {
        const Script& script = *recording_->script;
        if (preparation == Preparation::untimed) {
            engine_->prepare(script.shapes);
            engine_->build_indexes();
        }
        if (script.opening) engine_->apply(*script.opening);
    }

    void step() override {
        const Script& script = *recording_->script;
        last_ = played_++ % script.loop.size();
        if (preparation_ == Preparation::timed && script.loop[last_].restart) engine_->prepare(script.shapes);
        engine_->apply(script.loop[last_]);
        engine_->find_pairs();
    }

    std::size_t mistakes() override { return recording_->answers.are_right(last_, engine_->pairs()) ? 0 : 1; }
    std::optional<Yield> yield() const override { return engine_->yield(); }

private:
    std::shared_ptr<Recording> recording_;
    std::unique_ptr<FrameEngine> engine_;
    Preparation preparation_;
    std::size_t played_ = 0;
    std::size_t last_ = 0;
};

}  // namespace

Course frame_course(const std::shared_ptr<const Script>& script, Preparation preparation,
                    std::size_t oracle_edges, const FrameEngines& engines, Narrowphase&& presumed) {
    const auto recording = std::make_shared<Recording>(Recording{script, {script, presumed, oracle_edges}});
    const std::vector<Step>& loop = script->loop;
    Course course{.steps = loop.size(),
                  .steps_timed_as_one = loop.front().restart ? loop.size() : 1,
                  .scrutiny = recording->answers.scrutiny()};
    course.enter = [=](std::string_view name) {
        return std::make_unique<FrameRunner>(recording, make_engine(engines, name), preparation);
    };
    if (bodies_in(*script) < fewest_bodies_for_threads) return course;
    course.enter_on_threads = [=](const ParallelLoop& parallel) {
        return std::make_unique<FrameRunner>(
            recording, std::make_unique<GrazeWorld>(Strategy::automatic, parallel), preparation);
    };
    return course;
}

std::vector<std::vector<Box>> boxes_of(const Script& script) {
    GrazeNarrowphase bodies;
    std::vector<std::vector<Box>> loop;
    rehearse(script, bodies, [&](const Stage& stage) {
        // A pose may carry a shape past the range of a bare box.
        const auto in_range = [](Point point) {
            return Point{std::clamp(point.x, -max_magnitude, max_magnitude),
                         std::clamp(point.y, -max_magnitude, max_magnitude)};
        };
        std::vector<Box>& boxes = loop.emplace_back();
        for (const Box& box : stage.boxes()) boxes.push_back({in_range(box.min), in_range(box.max)});
    });
    return loop;
}

}  // namespace graze::bench
