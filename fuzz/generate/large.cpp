#include "fuzz/generate/large.hpp"

#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/generate/settings.hpp"

namespace graze::fuzz {

Trial large_trial(std::uint64_t seed, std::uint64_t number) {
    Choices choices(Choices(seed).below(SIZE_MAX) + number);
    const Settings settings{.threads = choices.between(1, 2),
                            .vector_target = generate::any_vector_target(choices)};
    if (number % 2 == 0) return {generate::large_scene(choices, 100'000), settings};
    return {generate::large_pair(choices, 10'000), settings};
}

}  // namespace graze::fuzz
