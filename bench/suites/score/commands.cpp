#include "bench/suites/score/commands.hpp"

#include "oracle/engines/peers/rounded_transform.hpp"
#include "oracle/engines/promises/numbers.hpp"
#include "oracle/engines/subjects/subprocess_client.hpp"

namespace graze::bench {
namespace {

using Extra = oracle::SubprocessClient::Extra;

Extra extra_for(QueryKind ask) {
    if (ask == QueryKind::distance) return Extra::distance;
    return ask == QueryKind::depth ? Extra::contact : Extra::none;
}

void apply_pose(Placed& shape) {
    const auto transform = peers::RoundedTransform::of(std::exchange(shape.pose, {}));
    const oracle::Numbers numbers(shape.geometry);
    for (Point* point : numbers.points) *point = transform(*point);
    for (Direction* direction : numbers.directions) {
        const auto [x, y] = transform.turned({direction->x, direction->y});
        *direction = {x, y};
    }
}

/// A scene keeps only its start, since a move is a pose.
Problem unposed(Problem problem) {
    if (auto* pair = std::get_if<PairCase>(&problem)) {
        for (Placed* shape : {&pair->a, &pair->b}) apply_pose(*shape);
    } else if (auto* sweep = std::get_if<SweepCase>(&problem)) {
        for (Placed* shape : {&sweep->a, &sweep->b}) apply_pose(*shape);
    } else if (auto* scene = std::get_if<SceneCase>(&problem)) {
        scene->frames.clear();
        for (Body& body : scene->shapes) apply_pose(body.shape);
    }
    return problem;
}

}  // namespace

Attempt attempt_by(const TimedCommand& command, QueryKind ask, const std::vector<Problem>& cases) {
    const bool has_poses = command.promises.shapes.traits.has(oracle::Trait::turned);
    // It is asked far from the origin too, though it promises nothing there.
    oracle::ShapeConstraints limits = command.promises.shapes;
    limits.float32 = false;
    limits.range = max_magnitude;
    limits.queries.reset();
    Attempt attempt;
    try {
        for (const Problem& posed : cases) {
            const Problem problem = has_poses ? posed : unposed(posed);
            if (!limits.admits(problem)) continue;
            io::Reply reply = command.subject.client()->ask(problem, extra_for(ask));
            // Not every engine gives points, and `free` is graze's own.
            if (const std::optional<ContactAnswer> all = reply.contact)
                reply.contact = {.distance = all->distance, .depth = all->depth, .normal = all->normal};
            if (reply.answer && (ask != QueryKind::distance || reply.distance))
                attempt.answers.push_back({problem, std::move(reply)});
        }
    } catch (const oracle::SubjectFailure& failure) {
        attempt.failure = failure.what();
    }
    return attempt;
}

std::vector<double> self_timed(const TimedCommand& command, QueryKind ask, const std::vector<Problem>& cases,
                               const Effort& effort) {
    if (!(ask == QueryKind::scene ? command.times_scenes : command.times_cases)) return {};
    if (ask == QueryKind::scene)
        return command.time(Replay::of_scene(std::get<SceneCase>(cases.front())), effort).seconds;
    constexpr std::array lists{"[]", R"(["distance"])", R"(["contact"])"};
    const Replay replay = Replay::of_cases(cases, lists.at(static_cast<std::size_t>(extra_for(ask))));
    std::vector<double> seconds = command.time(replay, effort).seconds;
    for (double& each : seconds) each /= cases.size();
    return seconds;
}

}  // namespace graze::bench
