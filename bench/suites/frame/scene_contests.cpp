#include <algorithm>

#include <fmt/core.h>

#include "bench/harness/picture.hpp"
#include "bench/suites/broad/contests.hpp"
#include "bench/suites/frame/contests.hpp"
#include "bench/suites/frame/course.hpp"

namespace graze::bench {
namespace {

/// A script, with what the report says of it.
struct Play {
    std::shared_ptr<const Script> script;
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

Play replay_of(const SceneCase& scene, const Animation& animation, const Effort& effort) {
    const std::size_t body_frames = effort.scene_body_frames / animation.copies;
    const std::size_t frames = std::min(scene.frames.size(), body_frames / (bodies_in(scene) + 1) + 2);
    return {std::make_shared<const Script>(multiplied(script_of(scene, frames), animation.copies)),
            about_copies(animation) + about_replay(frames, scene.frames.size()) + about_slides(scene)};
}

Play in_motion(const Script& still, const Animation& animation) {
    const auto script =
        std::make_shared<const Script>(set_moving(still, *animation.movement, animation.moving));
    const char* verb = animation.movement == Movement::teleport ? "teleport" : "drift";
    return {script, fmt::format("{}Each frame, {} of the {} bodies {}.", about_copies(animation),
                                script->loop.front().move.size(), bodies_in(still), verb)};
}

std::string about_boxes(const Play& play) {
    if (play.script->opening) return "The boxes alone. " + play.about;
    const std::size_t frames = play.script->loop.size() - 1;
    if (frames == 0) return "The boxes alone, with all their pairs found afresh.";
    return fmt::format("The boxes alone: the mean frame of a loop through the start and {} frames.", frames);
}

Course course_on_boxes(const Script& script) {
    std::vector<std::vector<Box>> loop = boxes_of(script);
    std::string picture = picture_of(loop.front());
    Course course = box_course(std::move(loop), box_engines());
    course.picture = std::move(picture);
    if (!script.opening) course.steps_timed_as_one = course.steps;
    return course;
}

}  // namespace

std::vector<Contest> scene_contests(const std::string& name, const SceneCase& scene, const Effort& effort,
                                    const FrameEngines& engines, const Animation& animation) {
    const Play replay = replay_of(scene, animation, effort);
    const Play live =
        scene.frames.empty() && animation.movement ? in_motion(*replay.script, animation) : replay;
    const std::size_t bodies = bodies_in(scene) * animation.copies;
    const std::vector<Entrant> entrants = entrants_for(*live.script, engines);
    const std::size_t oracle_edges = std::max(effort.oracle_edges, Effort().oracle_edges);

    const auto frames = [&](const std::string& workload, const Play& play, Preparation preparation) {
        const auto record = [=] { return frame_course(play.script, preparation, oracle_edges, engines); };
        return Contest{"frame", workload, play.about, bodies,
                       true,    entrants, record,     stand_in_note(entrants)};
    };
    return {
        frames(name, live, Preparation::untimed),
        frames(name + unprepared_suffix, replay, Preparation::timed),
        {"broad", name, about_boxes(live), bodies, true, entrants_of(box_engines()),
         [script = live.script] { return course_on_boxes(*script); }},
    };
}

}  // namespace graze::bench
