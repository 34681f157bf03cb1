// Two shapes, most often moved apart, and their distance.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_distance(Choices& choices) {
    const Settings settings = generate::any_settings(choices);
    Problem pair = generate::mixed_if_marked(choices, [&]() -> Problem {
        if (choices.is_directed() && choices.one_in(4)) return generate::directed_pair(choices);
        return choices.is_on_lattice() ? generate::lattice_pair(choices) : generate::parted_pair(choices);
    });
    return {.problem = std::move(pair), .settings = settings, .distance = true};
}

Problem draw_distance(Choices& choices, const ShapeConstraints& shapes) {
    return generate::parted_pair(choices, shapes);
}

}  // namespace

extern const Decoder distance_decoder{decode_distance, draw_distance, /*measures=*/true};

}  // namespace graze::fuzz
