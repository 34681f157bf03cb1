// A sweep or, one time in ten, a scene with casts or continuous frames.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/moving_scenes.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_sweep(Choices& choices) {
    Settings settings = generate::any_settings(choices);
    const Strategy strategy = strategies.at(choices.below(strategies.size())).strategy;
    const int threads = choices.weighted<int>({{14, 1}, {1, 2}, {1, 3}});
    Problem problem = generate::mixed_if_marked(choices, [&]() -> Problem {
        if (choices.is_directed()) return generate::directed_motion(choices);
        return choices.is_on_lattice() ? generate::lattice_motion(choices) : generate::any_motion(choices);
    });
    if (auto* scene = std::get_if<SceneCase>(&problem)) {
        settings.strategy = strategy;
        settings.threads = threads;
        if (Numbers(*scene).points.size() > 80) settings.tuning.fast_stage = true;
    }
    return {std::move(problem), settings};
}

}  // namespace

extern const Decoder sweep_decoder{decode_sweep, generate::any_motion};

}  // namespace graze::fuzz
