#include "fuzz/generate/settings.hpp"

#include "core/tools/answer/answer.hpp"
#include "fuzz/input/volumes.hpp"

namespace graze::fuzz::generate {
namespace {

Volume any_volume(Choices& choices) {
    return choices.one_in(3) ? Volume::automatic : volumes.at(choices.below(volumes.size())).volume;
}

}  // namespace

std::string any_vector_target(Choices& choices) {
    static const std::vector<std::string> targets = vector_targets();
    return choices.pick(targets);
}

Settings any_settings(Choices& choices) {
    return {.vector_target = any_vector_target(choices),
            .tuning = {.fast_stage = !choices.one_in(8),
                       .low_thresholds = choices.one_in(2),
                       .volumes = {any_volume(choices), any_volume(choices)}}};
}

}  // namespace graze::fuzz::generate
