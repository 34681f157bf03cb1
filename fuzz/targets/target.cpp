#include "fuzz/targets/target.hpp"

#include <algorithm>

#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/generate/fitting.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/narrowing.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

const Target* find_target(std::string_view name) {
    const std::span<const Target> all = targets();
    const auto found = std::ranges::find(all, name, &Target::name);
    return found != all.end() ? &*found : nullptr;
}

bool has_many_shapes(const Problem& problem) {
    std::size_t shapes = 0;
    oracle::for_each_shape(problem, [&](const Placed& /*shape*/) { ++shapes; });
    return shapes > 60;
}

/// Whether the problem gives an engine that has named its queries something to do in this target.
bool is_worth_asking(const Trial& trial, Choices& choices) {
    const ShapeConstraints& shapes = trial.options.shapes;
    const auto hits = [](const PairCase& pair) { return answer(pair) == Answer(true); };
    if (const auto* pair = std::get_if<PairCase>(&trial.problem))
        return !trial.contact || shapes.allows(hits(*pair) ? QueryKind::depth : QueryKind::nearest);
    const auto* sweep = std::get_if<SweepCase>(&trial.problem);
    return sweep == nullptr || trial.contact || choices.one_in(8) || !hits({sweep->a, sweep->b});
}

/// For an engine that has named its queries.
Trial drawn_as_declared(const Decoder& decoder, Choices& choices, const TrialOptions& options) {
    Trial trial{.distance = decoder.measures, .contact = decoder.asks_contacts, .options = options};
    choices.add_buffers(choices.adds_buffers() && options.shapes.allows_buffers());
    const auto draw = [&] {
        Problem problem = decoder.draw(choices, options.shapes);
        while (has_many_shapes(problem)) problem = decoder.draw(choices, options.shapes);
        return problem;
    };
    for (int tries = 0; tries == 0 || (tries < 8 && !is_worth_asking(trial, choices)); ++tries)
        trial.problem = generate::fitting(options.shapes, choices, draw);
    return trial;
}

/// The trial, with its problem drawn again if the subject should not be asked that one.
Trial fitted_to_subject(Trial trial, const Decoder& decoder, std::span<const std::uint8_t> bytes,
                        std::string_view subject) {
    Choices choices(bytes);
    const bool is_scene = std::holds_alternative<SceneCase>(trial.problem);
    const bool has_every_shape = subject == "graze" || subject == "float32";
    const bool narrows = !has_every_shape && (is_scene ? !choices.one_in(8) : choices.one_in(3));
    ShapeConstraints shapes =
        narrows ? generate::narrowed(trial.options.shapes, choices) : trial.options.shapes;
    const bool is_unlimited = shapes == ShapeConstraints{};
    if (!has_every_shape && !shapes.names_buffers)
        shapes.traits = shapes.traits - oracle::Traits{oracle::Trait::buffer};
    choices.add_buffers(choices.adds_buffers() && shapes.allows_buffers());
    // A command may test every pair of a scene, and the oracles are slow on a crowd of stand-ins for its
    // tiles. Neither must pass for a hang.
    const bool stays_small =
        oracle::runs_as_command(subject) || !shapes.traits.has(oracle::Trait::convex) || narrows;
    const auto is_too_large = [&](const Problem& problem) { return stays_small && has_many_shapes(problem); };
    if (is_unlimited && shapes.admits(trial.problem) && !is_too_large(trial.problem)) return trial;

    const auto draw = [&] {
        Problem problem = decoder.draw(choices, shapes);
        while (is_too_large(problem)) problem = decoder.draw(choices, shapes);
        return problem;
    };
    trial.problem = generate::fitting(shapes, choices, [&] {
        return shapes.limits_numbers() ? draw() : generate::mixed_if_marked(choices, draw);
    });
    // Without it, a scene of any size would take seconds.
    if (std::holds_alternative<SceneCase>(trial.problem)) trial.settings.tuning.fast_stage = true;
    return trial;
}

}  // namespace

std::vector<std::string> target_names() {
    std::vector<std::string> names(targets().size());
    std::ranges::transform(targets(), names.begin(), &Target::name);
    return names;
}

bool reads_text(std::string_view target) {
    const Target* found = find_target(target);
    return found != nullptr && found->decoder == nullptr;
}

Trial decode(std::string_view target, std::span<const std::uint8_t> bytes, const TrialOptions& options,
             std::string_view subject) {
    const Target* found = find_target(target);
    if (found == nullptr || found->decoder == nullptr)
        throw InvalidInput("there is no target " + io::quoted(target));
    Choices choices(bytes);
    if (options.shapes.queries && found->decoder->draw != nullptr)
        return drawn_as_declared(*found->decoder, choices, options);
    Trial trial = found->decoder->decode(choices);
    if (found->decoder->draw == nullptr) return trial;
    trial.options = options;
    return fitted_to_subject(std::move(trial), *found->decoder, bytes, subject);
}

}  // namespace graze::fuzz
