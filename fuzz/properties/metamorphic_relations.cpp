#include "fuzz/properties/metamorphic_relations.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/src/base/validate.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/input/buffers.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/input/volumes.hpp"
#include "fuzz/properties/motion_relations.hpp"

namespace graze::fuzz {
namespace {

bool swap_shapes(Trial& trial) {
    auto* pair = std::get_if<PairCase>(&trial.problem);
    if (pair != nullptr) std::swap(pair->a, pair->b);
    return pair != nullptr;
}

int nesting(const Geometry& geometry) {
    const auto* members = members_of(geometry);
    if (members == nullptr) return 0;
    int deepest = 0;
    for (const Placed& member : *members) deepest = std::max(deepest, nesting(member.geometry));
    return deepest + 1;
}

/// Whether a relation may wrap its shapes in two more collections.
bool leaves_room_to_pose(const SweepCase& sweep) {
    return std::max(nesting(sweep.a.geometry), nesting(sweep.b.geometry)) + 2 <= max_nesting;
}

bool reverse_motion(Trial& trial) {
    auto* sweep = std::get_if<SweepCase>(&trial.problem);
    if (sweep != nullptr) *sweep = reversed(std::move(*sweep));
    return sweep != nullptr;
}

bool split_motion(Trial& trial) {
    const auto* sweep = std::get_if<SweepCase>(&trial.problem);
    if (sweep == nullptr || !leaves_room_to_pose(*sweep)) return false;
    std::optional<SceneCase> casts = split_in_two(*sweep);
    if (!casts) return false;
    trial.problem = *std::move(casts);
    return true;
}

bool pose_both(Trial& trial) {
    if (auto* sweep = std::get_if<SweepCase>(&trial.problem);
        sweep != nullptr && leaves_room_to_pose(*sweep)) {
        *sweep = quarter_turned(std::move(*sweep));
        return true;
    }
    auto* pair = std::get_if<PairCase>(&trial.problem);
    if (pair == nullptr) return false;
    if (std::max(nesting(pair->a.geometry), nesting(pair->b.geometry)) >= max_nesting) return false;

    // A step of the pair's own size keeps the exact numbers short.
    const double size = Numbers(*pair).size();
    const Pose pose{.at = {size, -size / 2}, .turn = {3, 2}};
    *pair = {posed(std::move(pair->a), pose), posed(std::move(pair->b), pose), pair->within};
    return true;
}

/// An extreme size is brought near 1, where nothing overflows or underflows.
bool change_scale(Trial& trial) {
    if (std::holds_alternative<TerrainCase>(trial.problem)) return false;
    const Numbers numbers(trial.problem);
    int exponent = 0;
    std::frexp(numbers.size(), &exponent);
    return scale(numbers, exponent == 0 ? 5 : -exponent);
}

bool open_boundaries(Trial& trial) {
    // An open shape carves less.
    if (std::holds_alternative<TerrainCase>(trial.problem)) return false;
    // In motion, the plain twin tests an open shape whole at each event.
    if (has_motion(trial.problem) && Numbers(trial.problem).points.size() > 32) return false;
    const Problem before = trial.problem;
    open_areas(trial.problem);
    return trial.problem != before;
}

bool buffer_for_clearance(Trial& trial) {
    auto* pair = std::get_if<PairCase>(&trial.problem);
    if (pair == nullptr || !pair->within || nesting(pair->a.geometry) >= max_nesting) return false;
    *pair = without_clearance(std::move(*pair));
    return true;
}

/// By the least step that there is.
bool lessen_clearance(Trial& trial) {
    std::optional<Clearance>* within = clearance_of(trial.problem);
    if (within == nullptr || !*within) return false;
    const auto [distance, strict] = **within;
    *within = strict ? Clearance{std::nextafter(distance, 0.0)} : Clearance{distance, true};
    return !strict || distance > 0;
}

/// Whether work that is quadratic in the number of points is still quick.
bool has_at_most(Trial& trial, std::size_t points) { return Numbers(trial.problem).points.size() <= points; }

bool switch_fast_stage(Trial& trial) {
    trial.settings.tuning.fast_stage = !trial.settings.tuning.fast_stage;
    auto* pair = std::get_if<PairCase>(&trial.problem);
    if (pair == nullptr) return has_at_most(trial, 200);
    return Numbers(pair->a).points.size() * Numbers(pair->b).points.size() <= 40'000;
}

/// Most of what the other settings choose is a path of the fast stage.
Trial through_fast_stage(Trial trial) {
    trial.settings.tuning.fast_stage = true;
    return trial;
}

bool switch_thresholds(Trial& trial) {
    trial = through_fast_stage(std::move(trial));
    trial.settings.tuning.low_thresholds = !trial.settings.tuning.low_thresholds;
    return true;
}

std::vector<Trial> on_other_vector_targets(const Trial& trial) {
    static const std::vector<std::string> targets = vector_targets();
    std::vector<Trial> others;
    Trial fast = through_fast_stage(trial);
    if (std::holds_alternative<SceneCase>(fast.problem) && !has_at_most(fast, 50'000)) return others;
    for (const std::string& target : targets) {
        if (target != trial.settings.vector_target) others.emplace_back(fast).settings.vector_target = target;
    }
    return others;
}

bool has_volumes(const Geometry& geometry) {
    if (const auto* members = members_of(geometry))
        return std::ranges::any_of(*members, has_volumes, &Placed::geometry);
    return std::holds_alternative<Polygon>(geometry) || std::holds_alternative<Chain>(geometry);
}

/// Each figure as both bound and inner volume. The generators mix them.
std::vector<Trial> with_other_volumes(const Trial& trial) {
    const auto heeds_volumes = [](const auto& kind) {
        if constexpr (requires { kind.a; })
            return has_volumes(kind.a.geometry) || has_volumes(kind.b.geometry);
        return false;
    };
    std::vector<Trial> others;
    if (!std::visit(heeds_volumes, trial.problem)) return others;
    for (const NamedVolume& entry : volumes) {
        const ShapeOptions both{entry.volume, entry.volume};
        if (both != trial.settings.tuning.volumes)
            others.emplace_back(through_fast_stage(trial)).settings.tuning.volumes = both;
    }
    return others;
}

bool switch_strategy(Trial& trial) {
    Strategy& strategy = trial.settings.strategy;
    strategy = strategy == Strategy::brute ? Strategy::grid : Strategy::brute;
    return std::holds_alternative<SceneCase>(trial.problem) && has_at_most(trial, 50'000);
}

/// For a change that returns whether it applies.
template <bool (*Change)(Trial&)>
std::vector<Trial> once(const Trial& trial) {
    std::vector<Trial> varied{trial};
    if (!Change(varied.front())) varied.clear();
    return varied;
}

/// The steps that a depth takes, and so whether a start gets its point and normal, depend on the settings.
SweepAnswer with_start_of(const SweepAnswer& other, SweepAnswer sweep) {
    if (sweep.time == 0.0 && !(sweep.normal && other.normal)) {
        sweep.point = other.point;
        sweep.normal = other.normal;
    }
    return sweep;
}

bool same(const Answer& original, const Answer& varied) {
    if (const auto* sweep = std::get_if<SweepAnswer>(&original))
        return *sweep == with_start_of(*sweep, std::get<SweepAnswer>(varied));
    const auto* before = std::get_if<SceneAnswer>(&original);
    if (before == nullptr || before->casts.empty()) return original == varied;
    SceneAnswer after = std::get<SceneAnswer>(varied);
    for (std::size_t i = 0; i < std::min(before->casts.size(), after.casts.size()); ++i)
        after.casts[i].sweep = with_start_of(before->casts[i].sweep, after.casts[i].sweep);
    return *before == after;
}

/// The same, but for what is rounded. That is all of a walk, which a last bit may send another way.
bool alike(const Answer& original, const Answer& varied) {
    if (const auto* sweep = std::get_if<SweepAnswer>(&original))
        return are_alike(*sweep, std::get<SweepAnswer>(varied));
    const auto* before = std::get_if<SceneAnswer>(&original);
    if (before == nullptr) return original == varied;
    const auto& after = std::get<SceneAnswer>(varied);
    return before->pairs == after.pairs && before->found == after.found &&
           std::ranges::equal(before->escapes, after.escapes, {}, &EscapeAnswer::hit, &EscapeAnswer::hit) &&
           std::ranges::equal(before->casts, after.casts, [](const CastAnswer& one, const CastAnswer& other) {
               return one.index == other.index && are_alike(one.sweep, other.sweep);
           });
}

bool adds_up(const Answer& whole, const Answer& parts) {
    return parts_add_up(std::get<SweepAnswer>(whole), std::get<SceneAnswer>(parts));
}

bool no_new_hit(const Answer& original, const Answer& varied) {
    if (const bool* hit = std::get_if<bool>(&original)) return *hit || !std::get<bool>(varied);
    if (const auto* sweep = std::get_if<SweepAnswer>(&original))
        return is_no_earlier(*sweep, std::get<SweepAnswer>(varied));
    const auto& before = std::get<SceneAnswer>(original);
    const auto& after = std::get<SceneAnswer>(varied);
    return std::ranges::equal(before.pairs, after.pairs, std::ranges::includes) &&
           std::ranges::equal(before.found, after.found, std::ranges::includes) &&
           std::ranges::equal(before.escapes, after.escapes, std::greater_equal{}, &EscapeAnswer::hit,
                              &EscapeAnswer::hit) &&
           std::ranges::equal(before.casts, after.casts, is_no_earlier, &CastAnswer::sweep,
                              &CastAnswer::sweep);
}

constexpr std::array all_relations{
    MetamorphicRelation{"law-symmetry", "The answer changes when the shapes are swapped.", once<swap_shapes>,
                        same},
    MetamorphicRelation{"law-reversal", "The answer changes when the other shape moves the other way.",
                        once<reverse_motion>, alike},
    MetamorphicRelation{"law-split", "The two parts of the motion do not hit as the whole does.",
                        once<split_motion>, adds_up},
    MetamorphicRelation{"law-pose", "The answer changes when both shapes are given one more pose.",
                        once<pose_both>, alike,
                        /*keeps_distance=*/false},
    MetamorphicRelation{"law-scale", "The answer changes when every length is scaled by a power of two.",
                        once<change_scale>, alike, /*keeps_distance=*/false},
    MetamorphicRelation{"law-open", "Opening every boundary turns a miss into a hit.", once<open_boundaries>,
                        no_new_hit,
                        /*keeps_distance=*/false},
    MetamorphicRelation{"law-buffer", "The answer changes when a buffer takes the place of the clearance.",
                        once<buffer_for_clearance>, same, /*keeps_distance=*/false},
    MetamorphicRelation{"law-clearance", "A smaller clearance turns a miss into a hit.",
                        once<lessen_clearance>, no_new_hit},
    MetamorphicRelation{"law-fast-stage", "The answers with and without the fast stage differ.",
                        once<switch_fast_stage>, same},
    MetamorphicRelation{"law-thresholds", "The answers with low and normal thresholds differ.",
                        once<switch_thresholds>, same},
    MetamorphicRelation{"law-vector-target", "The answers on two vector targets differ.",
                        on_other_vector_targets, same},
    MetamorphicRelation{"law-volumes", "The answers with two choices of bound and inner volume differ.",
                        with_other_volumes, same},
    MetamorphicRelation{"law-strategy", "The answers of brute force and another strategy differ.",
                        once<switch_strategy>, same},
};

}  // namespace

std::span<const MetamorphicRelation> metamorphic_relations() { return all_relations; }

}  // namespace graze::fuzz
