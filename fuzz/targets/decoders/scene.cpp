// Bodies with frames, layers and queries.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_scene(Choices& choices) {
    Settings settings = generate::any_settings(choices);
    settings.strategy = strategies.at(choices.below(strategies.size())).strategy;
    settings.threads = choices.weighted<int>({{14, 1}, {1, 2}, {1, 3}});
    Problem scene = generate::mixed_if_marked(choices, [&]() -> Problem {
        if (choices.is_directed() && choices.one_in(12)) return generate::directed_scene(choices);
        return choices.is_on_lattice() ? generate::lattice_heap(choices) : generate::any_scene(choices);
    });
    if (std::get<SceneCase>(scene).shapes.size() > 30) settings.tuning.fast_stage = true;
    return {std::move(scene), settings};
}

Problem draw_scene(Choices& choices, const ShapeConstraints& /*shapes*/) {
    return generate::any_scene(choices);
}

}  // namespace

extern const Decoder scene_decoder{decode_scene, draw_scene};

}  // namespace graze::fuzz
