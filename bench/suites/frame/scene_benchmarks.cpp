#include <algorithm>

#include <fmt/format.h>

#include "bench/harness/picture.hpp"
#include "bench/suites/broad/benchmarks.hpp"
#include "bench/suites/frame/benchmarks.hpp"
#include "bench/suites/frame/fixture.hpp"

namespace graze::bench {
namespace {

/// A sequence, with what the report says of it.
struct DescribedSequence {
    std::shared_ptr<const Sequence> sequence;
    std::string about;
};

std::string about_copies(const Animation& animation) {
    return animation.copies > 1 ? fmt::format("{} copies of the scene, side by side. ", animation.copies)
                                : "";
}

std::string about_replay(std::size_t played, std::size_t frames) {
    if (frames == 0) return "The shapes enter an empty world, and all its pairs are found and tested afresh.";
    const std::string which =
        played < frames ? fmt::format("first {} of {}", played, frames) : std::to_string(frames);
    return fmt::format("The mean frame of a replay: the start, from an empty world, and its {} frames.",
                       which);
}

std::string about_slides(const SceneCase& scene) {
    return std::ranges::any_of(scene.frames, &Frame::continuous)
               ? " Continuous frames are played as teleports."
               : "";
}

std::string about_clearance(const SceneCase& scene) {
    if (!scene.within) return "";
    return fmt::format(" The pairs are those {} {}, and a peer buffers each shape by half of that.",
                       scene.within->strict ? "nearer than" : "within", scene.within->distance);
}

DescribedSequence replay_of(const SceneCase& scene, const Animation& animation, const Effort& effort) {
    const std::size_t body_frames = effort.scene_body_frames / animation.copies;
    const std::size_t frames = std::min(scene.frames.size(), body_frames / (bodies_in(scene) + 1) + 2);
    return {std::make_shared<const Sequence>(multiplied(sequence_of(scene, frames), animation.copies)),
            about_copies(animation) + about_replay(frames, scene.frames.size()) + about_slides(scene)};
}

DescribedSequence in_motion(const Sequence& still, const Animation& animation) {
    const auto sequence =
        std::make_shared<const Sequence>(set_moving(still, *animation.movement, animation.moving));
    const char* verb = animation.movement == Movement::teleport ? "teleport" : "drift";
    return {sequence, fmt::format("{}Each frame, {} of the {} bodies {}.", about_copies(animation),
                                  sequence->loop.front().move.size(), bodies_in(still), verb)};
}

std::string about_boxes(const DescribedSequence& described) {
    if (described.sequence->setup) return "The boxes alone. " + described.about;
    const std::size_t frames = described.sequence->loop.size() - 1;
    if (frames == 0) return "The boxes alone, with all their pairs found afresh.";
    return fmt::format("The boxes alone: the mean frame of a loop through the start and {} frames.", frames);
}

Fixture fixture_on_boxes(const Sequence& sequence) {
    std::vector<std::vector<Box>> loop = boxes_of(sequence);
    std::string picture = picture_of(loop.front());
    Fixture fixture = box_fixture(std::move(loop), box_engines());
    fixture.picture = std::move(picture);
    if (!sequence.setup) fixture.steps_timed_as_one = fixture.steps;
    return fixture;
}

}  // namespace

std::vector<Benchmark> scene_benchmarks(const std::string& name, const SceneCase& scene, const Effort& effort,
                                        const FrameEngines& engines, const Animation& animation) {
    const DescribedSequence replay = replay_of(scene, animation, effort);
    const DescribedSequence live =
        scene.frames.empty() && animation.movement ? in_motion(*replay.sequence, animation) : replay;
    const std::size_t bodies = bodies_in(scene) * animation.copies;
    const std::vector<EngineInfo> engine_infos = infos_for(*live.sequence, engines);
    const std::size_t oracle_edges = std::max(effort.oracle_edges, Effort().oracle_edges);

    const auto frames = [&](const std::string& workload, const DescribedSequence& described,
                            Preparation preparation) {
        const auto record = [=] {
            return frame_fixture(described.sequence, preparation, oracle_edges, engines);
        };
        return Benchmark{"frame",
                         workload,
                         described.about + about_clearance(scene),
                         bodies,
                         true,
                         engine_infos,
                         record,
                         stand_in_note(engine_infos)};
    };
    return {
        frames(name, live, Preparation::untimed),
        frames(name + unprepared_suffix, replay, Preparation::timed),
        {"broad", name, about_boxes(live), bodies, true, infos_of(box_engines()),
         [sequence = live.sequence] { return fixture_on_boxes(*sequence); }},
    };
}

}  // namespace graze::bench
