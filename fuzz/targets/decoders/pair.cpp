// Two shapes that touch or nearly touch.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_pair(Choices& choices) {
    const Settings settings = generate::any_settings(choices);
    return {generate::mixed_if_marked(choices,
                                      [&]() -> Problem {
                                          if (choices.is_directed() && choices.one_in(8))
                                              return generate::directed_pair(choices);
                                          return choices.is_on_lattice() ? generate::lattice_pair(choices)
                                                                         : generate::any_pair(choices);
                                      }),
            settings};
}

Problem draw_pair(Choices& choices, const ShapeConstraints& shapes) {
    return generate::any_pair(choices, shapes);
}

}  // namespace

extern const Decoder pair_decoder{decode_pair, draw_pair};

}  // namespace graze::fuzz
