#include "core/tools/answer/answer.hpp"

#include <graze/sweep.hpp>

#include "core/sim/simulation.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/answer_pair.hpp"
#include "core/tools/answer/answer_scene.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/answer_terrain.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
Answer answer(const Problem& problem, const Settings& settings) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    if (const auto* pair = std::get_if<PairCase>(&problem)) return PreparedPair(*pair, settings.tuning).hit();
    if (const auto* sweep = std::get_if<SweepCase>(&problem)) return answer_sweep(*sweep, settings.tuning);
    if (const auto* terrain = std::get_if<TerrainCase>(&problem)) return answer_terrain(*terrain, settings);
    if (const auto* scenario = std::get_if<ScenarioCase>(&problem)) return sim::simulate(*scenario);
    return answer_scene(std::get<SceneCase>(problem), settings);
}

Answer answer_once(Problem& problem, const Settings& settings) {
    auto* scene = std::get_if<SceneCase>(&problem);
    if (scene == nullptr) return answer(problem, settings);
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    return answer_and_free_scene(std::move(*scene), settings);
}

Distance measure(const PairCase& pair, const Settings& settings) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    return PreparedPair(pair, settings.tuning).distance();
}

ContactAnswer measure_contact(const PairCase& pair, const Settings& settings) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    return PreparedPair(pair, settings.tuning).contact();
}

std::optional<Point> free_position(const SweepCase& sweep, const Settings& settings) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    const auto* slide = std::get_if<Slide>(&sweep.motion);
    if (slide == nullptr) return std::nullopt;
    return free_position(detail::ShapeAccess::prepare(sweep.a.geometry, settings.tuning), sweep.a.pose,
                         *slide, detail::ShapeAccess::prepare(sweep.b.geometry, settings.tuning),
                         sweep.b.pose);
}

std::optional<ContactAnswer> add_contact(const Problem& problem, Answer& result, const Settings& settings) {
    if (const auto* pair = std::get_if<PairCase>(&problem)) return measure_contact(*pair, settings);
    if (auto* sweep = std::get_if<SweepAnswer>(&result); sweep != nullptr && sweep->hit)
        sweep->free = free_position(std::get<SweepCase>(problem), settings);
    return std::nullopt;
}

std::vector<std::string> vector_targets() { return broadphase::vector_targets(); }

}  // namespace graze
