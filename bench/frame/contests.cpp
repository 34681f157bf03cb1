#include "bench/frame/contests.hpp"

#include <fmt/core.h>

#include "bench/broad/plain_sweep.hpp"
#include "bench/frame/stage.hpp"
#include "bench/frame/workloads.hpp"
#include "bench/shapes/referee.hpp"

namespace graze::bench {
namespace {

enum class Preparation { untimed, timed };

struct Recording {
    Script script;
    std::vector<Digest> answers;
    std::size_t oracle_checked = 0;
};

// The plain sweep finds the candidates. The oracle judges as many as it has time for, and `hits` the rest.
std::shared_ptr<const Recording> record_answers(Script played, const Effort& effort) {
    const auto recording = std::make_shared<Recording>(Recording{std::move(played)});
    const Script& script = recording->script;
    Referee referee(effort.oracle_seconds);
    Stage stage(script.shapes);
    if (script.opening) stage.apply(*script.opening);
    for (const Step& step : script.loop) {
        stage.apply(step);
        Digest& answer = recording->answers.emplace_back();
        plain_sweep(stage.boxes(), [&](std::uint32_t i, std::uint32_t j) {
            if (!stage.may_pair({i, j})) return;
            const Arrival& a = stage.body(i);
            const Arrival& b = stage.body(j);
            const auto judged = referee.hits(script.shapes[a.shape], a.pose, script.shapes[b.shape], b.pose);
            if (judged ? *judged : stage.hit({i, j})) answer.add(stage.number(i), stage.number(j));
        });
    }
    recording->oracle_checked = referee.judged();
    return recording;
}

class FrameRunner : public Runner {
public:
    FrameRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<FrameEngine> engine,
                Preparation preparation)
        : recording_(std::move(recording)), engine_(std::move(engine)), preparation_(preparation) {
        const Script& script = recording_->script;
        if (preparation == Preparation::untimed) engine_->prepare(script.shapes);
        if (script.opening) engine_->apply(*script.opening);
    }

    void step() override {
        const Script& script = recording_->script;
        last_ = played_++ % script.loop.size();
        if (preparation_ == Preparation::timed && script.loop[last_].restart) engine_->prepare(script.shapes);
        engine_->apply(script.loop[last_]);
        engine_->find_pairs();
    }

    std::size_t mistakes() override { return engine_->digest() == recording_->answers[last_] ? 0 : 1; }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<FrameEngine> engine_;
    Preparation preparation_;
    std::size_t played_ = 0;
    std::size_t last_ = 0;
};

Course record_course(Script script, Preparation preparation, const Effort& effort,
                     const FrameEngines& engines) {
    const auto recording = record_answers(std::move(script), effort);
    const std::vector<Step>& loop = recording->script.loop;
    return {.steps = loop.size(),
            .steps_timed_as_one = loop.front().restart ? loop.size() : 1,
            .oracle_checked = recording->oracle_checked,
            .enter = [recording, preparation, engines](std::string_view name) {
                return std::make_unique<FrameRunner>(recording, make_engine(engines, name), preparation);
            }};
}

std::string about_replay(std::size_t played, std::size_t frames) {
    if (frames == 0) return "The shapes enter an empty world, and its pairs are found.";
    const std::string which =
        played < frames ? fmt::format("first {} of {}", played, frames) : std::to_string(frames);
    return fmt::format("The mean frame of a replay: the start, from an empty world, and its {} frames.",
                       which);
}

}  // namespace

std::vector<Contest> frame_contests(const Effort& effort, const FrameEngines& engines) {
    std::vector<Contest> contests;
    for (const FrameWorkload& workload : frame_workloads()) {
        for (const std::size_t count : {1'000, 2'000, 5'000, 10'000, 30'000, 100'000, 300'000, 1'000'000}) {
            contests.push_back({
                .group = "frame",
                .workload = std::string(workload.name),
                .about = std::string(workload.about),
                .size = count,
                .quick = count <= 10'000,
                .entrants = entrants_of(engines),
                .record =
                    [&workload, count, effort, engines] {
                        return record_course(script_of(workload, count), Preparation::untimed, effort,
                                             engines);
                    },
            });
        }
    }
    return contests;
}

std::vector<Contest> scene_contests(const std::string& name, const SceneCase& scene, const Effort& effort,
                                    const FrameEngines& engines) {
    const std::size_t bodies = bodies_in(scene);
    const std::size_t frames = std::min(scene.frames.size(), effort.scene_body_frames / (bodies + 1) + 2);
    const auto script = std::make_shared<const Script>(script_of(scene, frames));
    Effort thorough = effort;
    thorough.oracle_seconds = std::max(effort.oracle_seconds, 1.0);
    const auto contest = [&](const std::string& workload, Preparation preparation) {
        return Contest{
            .group = "frame",
            .workload = workload,
            .about = about_replay(frames, scene.frames.size()),
            .size = bodies,
            .quick = true,
            .entrants = entrants_of(engines),
            .record = [=] { return record_course(*script, preparation, thorough, engines); },
        };
    };
    return {contest(name, Preparation::untimed), contest(name + unprepared_suffix, Preparation::timed)};
}

}  // namespace graze::bench
