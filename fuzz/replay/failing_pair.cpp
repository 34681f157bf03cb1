#include "fuzz/replay/failing_pair.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/tools/draw/scene_state.hpp"
#include "fuzz/input/buffers.hpp"
#include "fuzz/replay/run.hpp"

namespace graze::fuzz {
namespace {

/// The first entry that only one of two sets of lists has, and the number of its list.
template <class List>
std::optional<std::pair<std::size_t, typename List::value_type>> first_difference(
    const std::vector<List>& claimed, const std::vector<List>& right) {
    for (std::size_t i = 0; i < std::min(claimed.size(), right.size()); ++i) {
        List sorted = claimed[i];
        std::ranges::sort(sorted);
        // In the order of the fault's description: what is missing comes before what is extra.
        List different;
        std::ranges::set_difference(right[i], sorted, std::back_inserter(different));
        std::ranges::set_difference(sorted, right[i], std::back_inserter(different));
        if (!different.empty()) return std::pair(i, different.front());
    }
    return std::nullopt;
}

std::optional<FailingPair> in_pairs(const SceneCase& scene, const SceneAnswer& claimed,
                                    const SceneAnswer& right) {
    const auto difference = first_difference(claimed.pairs, right.pairs);
    if (!difference) return std::nullopt;
    const auto [moment, pair] = *difference;
    const draw::SceneState state(scene, moment);
    if (std::max(pair[0], pair[1]) >= state.bodies.size()) return std::nullopt;
    const Point of_a = state.slide_of(pair[0]);
    const Point of_b = state.slide_of(pair[1]);
    const std::string when = moment == 0 ? "at the start" : fmt::format("after frame {}", moment - 1);
    return FailingPair{.pair = {state.before_sliding(pair[0]), state.before_sliding(pair[1])},
                       .name = fmt::format("shapes {} and {} {}", pair[0], pair[1], when),
                       .bodies = {pair[0], pair[1]},
                       .motion = of_a == of_b
                                     ? std::nullopt
                                     : std::optional<Motion>(Slide{{of_a.x - of_b.x, of_a.y - of_b.y}})};
}

std::optional<FailingPair> in_queries(const SceneCase& scene, const SceneAnswer& claimed,
                                      const SceneAnswer& right) {
    const auto difference = first_difference(claimed.found, right.found);
    if (!difference) return std::nullopt;
    const auto [query, index] = *difference;
    const std::vector<Body> bodies = draw::SceneState(scene, scene.frames.size()).bodies;
    if (index >= bodies.size()) return std::nullopt;
    return FailingPair{.pair = {scene.queries[query].shape, bodies[index].shape},
                       .name = fmt::format("query {} and shape {}", query, index),
                       .bodies = {index}};
}

/// The shape that a cast should have met, or else the one that it claims.
std::optional<FailingPair> in_casts(const SceneCase& scene, const SceneAnswer& claimed,
                                    const oracle::SceneResult& right) {
    const auto [truth, cast] = std::ranges::mismatch(right.casts, claimed.casts, oracle::allows);
    if (truth == right.casts.end() || cast == claimed.casts.end()) return std::nullopt;
    const std::vector<Body> bodies = draw::SceneState(scene, scene.frames.size()).bodies;
    IndexList involved;
    for (const auto& candidate : truth->candidates) involved.push_back(candidate.index);
    if (const std::optional<Index>& index = cast->index; index && *index < bodies.size())
        involved.push_back(*index);
    if (involved.empty()) return std::nullopt;
    const Query& query = scene.queries[truth->query];
    return FailingPair{.pair = {query.shape, bodies[involved.front()].shape},
                       .name = fmt::format("query {} and shape {}", truth->query, involved.front()),
                       .bodies = involved,
                       .motion = query.motion};
}

std::optional<FailingPair> in_scene(const SceneCase& scene, const Outcome& outcome) {
    const auto* right = std::get_if<oracle::SceneResult>(&outcome.oracle_results.cgal);
    if (right == nullptr) return std::nullopt;
    for (const std::optional<Answer>& answer :
         {outcome.subject, oracle::whole_answer(outcome.oracle_results.boost)}) {
        const auto* claimed = answer ? std::get_if<SceneAnswer>(&*answer) : nullptr;
        if (claimed == nullptr) continue;
        if (auto failing = in_pairs(scene, *claimed, right->hits)) return failing;
        if (auto failing = in_queries(scene, *claimed, right->hits)) return failing;
        if (auto failing = in_casts(scene, *claimed, *right)) return failing;
    }
    return std::nullopt;
}

std::optional<bool> verdict_of(const oracle::OracleResults& oracle_results) {
    const std::optional<Answer> truth = consensus(oracle_results);
    return truth ? std::optional(std::get<bool>(*truth)) : std::nullopt;
}

}  // namespace

std::optional<FailingPair> find_failing_pair(const Problem& problem, const Outcome& outcome) {
    if (const auto* pair = std::get_if<PairCase>(&problem))
        return FailingPair{*pair, verdict_of(outcome.oracle_results)};
    if (const auto* sweep = std::get_if<SweepCase>(&problem))
        return FailingPair{.pair = {sweep->a, sweep->b}, .motion = sweep->motion};
    const auto* scene = std::get_if<SceneCase>(&problem);
    std::optional<FailingPair> failing = scene != nullptr ? in_scene(*scene, outcome) : std::nullopt;
    if (failing) failing->pair = without_clearance({failing->pair.a, failing->pair.b, scene->within});
    // Asked anew, since shapes may hit and still be no pair: a filter or a removal can part them.
    if (failing && !failing->motion) failing->hit = verdict_of(ask_oracles_safely(failing->pair, {}));
    return failing;
}

}  // namespace graze::fuzz
