#include "fuzz/generate/decode.hpp"

#include "core/tools/answer/answer.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/moving_scenes.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/generate/terrains.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/input/volumes.hpp"

namespace graze::fuzz {
namespace {

std::string any_vector_target(Choices& choices) {
    static const std::vector<std::string> targets = vector_targets();
    return choices.pick(targets);
}

Volume any_volume(Choices& choices) {
    return choices.one_in(3) ? Volume::automatic : volumes.at(choices.below(volumes.size())).volume;
}

Settings any_settings(Choices& choices) {
    return {.vector_target = any_vector_target(choices),
            .tuning = {.fast_stage = !choices.one_in(8),
                       .low_thresholds = choices.one_in(2),
                       .volumes = {any_volume(choices), any_volume(choices)}}};
}

}  // namespace

Trial decode_pair(std::span<const std::uint8_t> bytes) {
    Choices choices(bytes);
    const Settings settings = any_settings(choices);
    return {generate::mixed_if_marked(choices, [&] { return generate::any_pair(choices); }), settings};
}

Trial decode_distance(std::span<const std::uint8_t> bytes) {
    Choices choices(bytes);
    const Settings settings = any_settings(choices);
    Problem pair = generate::mixed_if_marked(choices, [&] { return generate::parted_pair(choices); });
    return {.problem = std::move(pair), .settings = settings, .distance = true};
}

Trial decode_scene(std::span<const std::uint8_t> bytes) {
    Choices choices(bytes);
    Settings settings = any_settings(choices);
    settings.strategy = strategies.at(choices.below(strategies.size())).strategy;
    settings.threads = choices.weighted<int>({{14, 1}, {1, 2}, {1, 3}});
    Problem scene = generate::mixed_if_marked(choices, [&] { return generate::any_scene(choices); });
    if (std::get<SceneCase>(scene).shapes.size() > 30) settings.tuning.fast_stage = true;
    return {std::move(scene), settings};
}

Trial decode_sweep(std::span<const std::uint8_t> bytes) {
    Choices choices(bytes);
    Settings settings = any_settings(choices);
    const Strategy strategy = strategies.at(choices.below(strategies.size())).strategy;
    const int threads = choices.weighted<int>({{14, 1}, {1, 2}, {1, 3}});
    Problem problem = generate::mixed_if_marked(choices, [&] { return generate::any_motion(choices); });
    if (auto* scene = std::get_if<SceneCase>(&problem)) {
        settings.strategy = strategy;
        settings.threads = threads;
        if (Numbers(*scene).points.size() > 80) settings.tuning.fast_stage = true;
    }
    return {std::move(problem), settings};
}

Trial decode_terrain(std::span<const std::uint8_t> bytes) {
    Choices choices(bytes);
    Settings settings = any_settings(choices);
    settings.threads = choices.weighted<int>({{30, 1}, {1, 2}, {1, 3}});
    return {generate::mixed_if_marked(choices, [&] { return generate::any_terrain(choices); }), settings};
}

Trial large_trial(std::uint64_t seed, std::uint64_t number) {
    Choices choices(Choices(seed).below(SIZE_MAX) + number);
    const Settings settings{.threads = choices.between(1, 2), .vector_target = any_vector_target(choices)};
    if (number % 2 == 0) return {generate::large_scene(choices, 100'000), settings};
    return {generate::large_pair(choices, 10'000), settings};
}

}  // namespace graze::fuzz
