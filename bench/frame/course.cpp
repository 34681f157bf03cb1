#include "bench/frame/course.hpp"

#include "bench/broad/plain_sweep.hpp"
#include "bench/frame/graze_narrowphase.hpp"
#include "bench/frame/graze_world.hpp"
#include "bench/frame/stage.hpp"
#include "bench/shapes/referee.hpp"

namespace graze::bench {
namespace {

/// A frame of fewer is over too soon for threads to help.
constexpr std::size_t fewest_bodies_for_threads = 10'000;

struct Recording {
    std::shared_ptr<const Script> script;
    std::vector<Digest> answers;
};

/// Calls `visit(stage)` after each step of the loop.
template <class Visit>
void rehearse(const Script& script, Narrowphase& narrowphase, const Visit& visit) {
    Stage stage(narrowphase, script.shapes);
    if (script.opening) stage.apply(*script.opening);
    for (const Step& step : script.loop) {
        stage.apply(step);
        visit(stage);
    }
}

// The plain sweep finds the candidates. The oracle judges as many as it has time for, and `hits` the rest.
std::vector<Digest> right_answers(const Script& script, Referee& referee) {
    GrazeNarrowphase bodies;
    const auto hit = [&](Index a, Index b) {
        const auto judged = referee.hits(script.shapes[bodies[a].shape], bodies[a].pose,
                                         script.shapes[bodies[b].shape], bodies[b].pose);
        return judged ? *judged : bodies.hit(a, b);
    };
    std::vector<Digest> answers;
    rehearse(script, bodies, [&](const Stage& stage) {
        Digest& answer = answers.emplace_back();
        plain_sweep(stage.boxes(), [&](std::uint32_t i, std::uint32_t j) {
            const Index a = stage.number(i);
            const Index b = stage.number(j);
            if (stage.may_pair(a, b) && hit(a, b)) answer.add(a, b);
        });
    });
    return answers;
}

class FrameRunner : public Runner {
public:
    FrameRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<FrameEngine> engine,
                Preparation preparation)
        : recording_(std::move(recording)), engine_(std::move(engine)), preparation_(preparation) {
        const Script& script = *recording_->script;
        if (preparation == Preparation::untimed) engine_->prepare(script.shapes);
        if (script.opening) engine_->apply(*script.opening);
    }

    void step() override {
        const Script& script = *recording_->script;
        last_ = played_++ % script.loop.size();
        if (preparation_ == Preparation::timed && script.loop[last_].restart) engine_->prepare(script.shapes);
        engine_->apply(script.loop[last_]);
        engine_->find_pairs();
    }

    std::size_t mistakes() override { return engine_->digest() == recording_->answers[last_] ? 0 : 1; }
    std::optional<Yield> yield() const override { return engine_->yield(); }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<FrameEngine> engine_;
    Preparation preparation_;
    std::size_t played_ = 0;
    std::size_t last_ = 0;
};

}  // namespace

Course frame_course(const std::shared_ptr<const Script>& script, Preparation preparation,
                    double oracle_seconds, const FrameEngines& engines) {
    Referee referee(oracle_seconds);
    const auto recording =
        std::make_shared<const Recording>(Recording{script, right_answers(*script, referee)});
    const std::vector<Step>& loop = script->loop;
    Course course{.steps = loop.size(),
                  .steps_timed_as_one = loop.front().restart ? loop.size() : 1,
                  .oracle_checked = referee.judged()};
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
