#include "fuzz/generate/targets.hpp"

#include <algorithm>
#include <array>

#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "fuzz/generate/decode.hpp"
#include "fuzz/generate/fitting.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/moving_scenes.hpp"
#include "fuzz/generate/narrowing.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/scenarios.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/generate/terrains.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

struct Target {
    std::string_view name;
    Trial (*decode)(std::span<const std::uint8_t>);
    /// It may ignore the constraints, which only make a fit more likely.
    Problem (*draw)(Choices&, const ShapeConstraints&);
};

constexpr std::array targets{
    Target{"pair", decode_pair,
           [](Choices& choices, const ShapeConstraints& shapes) {
               return Problem(generate::any_pair(choices, shapes));
           }},
    Target{"distance", decode_distance,
           [](Choices& choices, const ShapeConstraints& shapes) {
               return Problem(generate::parted_pair(choices, shapes));
           }},
    Target{"scene", decode_scene,
           [](Choices& choices, const ShapeConstraints& /*shapes*/) {
               return Problem(generate::any_scene(choices));
           }},
    Target{"sweep", decode_sweep, generate::any_motion},
    Target{"terrain", decode_terrain,
           [](Choices& choices, const ShapeConstraints& shapes) {
               return Problem(generate::any_terrain(choices, shapes));
           }},
};

bool has_many_shapes(const Problem& problem) {
    std::size_t shapes = 0;
    oracle::for_each_shape(problem, [&](const Placed& /*shape*/) { ++shapes; });
    return shapes > 60;
}

}  // namespace

Trial decode(std::string_view target, std::span<const std::uint8_t> bytes, const TrialOptions& options,
             std::string_view subject) {
    // It has no subject but graze's own simulation, so no options apply.
    if (target == "simulate") {
        Choices choices(bytes);
        return {generate::any_scenario(choices)};
    }
    const auto* found = std::ranges::find(targets, target, &Target::name);
    if (found == targets.end()) throw InvalidInput("there is no target " + io::quoted(target));
    Trial trial = found->decode(bytes);
    trial.options = options;

    Choices choices(bytes);
    const bool is_scene = std::holds_alternative<SceneCase>(trial.problem);
    const bool has_every_shape = subject == "graze" || subject == "float32";
    const bool narrows = !has_every_shape && (is_scene ? !choices.one_in(8) : choices.one_in(3));
    const ShapeConstraints shapes = narrows ? generate::narrowed(options.shapes, choices) : options.shapes;
    // A command may test every pair of a scene, and the oracles are slow on a crowd of stand-ins for its
    // tiles. Neither must pass for a hang.
    const bool stays_small =
        oracle::is_command(subject) || !shapes.traits.has(oracle::Trait::convex) || narrows;
    const auto is_too_large = [&](const Problem& problem) { return stays_small && has_many_shapes(problem); };
    if (shapes == ShapeConstraints{} && !is_too_large(trial.problem)) return trial;

    const auto draw = [&] {
        Problem problem = found->draw(choices, shapes);
        while (is_too_large(problem)) problem = found->draw(choices, shapes);
        return problem;
    };
    trial.problem = generate::fitting(shapes, choices, [&] {
        return shapes.limits_numbers() ? draw() : generate::mixed_if_marked(choices, draw);
    });
    // Without it, a scene of any size would take seconds.
    if (std::holds_alternative<SceneCase>(trial.problem)) trial.settings.tuning.fast_stage = true;
    return trial;
}

}  // namespace graze::fuzz
