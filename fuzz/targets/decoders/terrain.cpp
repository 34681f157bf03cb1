// Edits and queries of a terrain.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/generate/terrains.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_terrain(Choices& choices) {
    Settings settings = generate::any_settings(choices);
    settings.threads = choices.weighted<int>({{30, 1}, {1, 2}, {1, 3}});
    return {generate::mixed_if_marked(choices,
                                      [&]() -> Problem {
                                          if (choices.is_directed() && choices.one_in(12))
                                              return generate::directed_terrain(choices);
                                          return choices.is_on_lattice() ? generate::lattice_terrain(choices)
                                                                         : generate::any_terrain(choices);
                                      }),
            settings};
}

Problem draw_terrain(Choices& choices, const ShapeConstraints& shapes) {
    return generate::any_terrain(choices, shapes);
}

}  // namespace

extern const Decoder terrain_decoder{decode_terrain, draw_terrain};

}  // namespace graze::fuzz
