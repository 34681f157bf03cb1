#include "fuzz/generate/targets.hpp"

#include <algorithm>
#include <array>

#include <graze/error.hpp>

#include "core/io/case_writer.hpp"
#include "fuzz/generate/decode.hpp"
#include "fuzz/generate/fitting.hpp"
#include "fuzz/generate/moving_scenes.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/scenes.hpp"

namespace graze::fuzz {
namespace {

struct Target {
    std::string_view name;
    Trial (*decode)(std::span<const std::uint8_t>);
    /// It may ignore the repertoire, which only makes a fit more likely.
    Problem (*draw)(Choices&, const Repertoire&);
};

constexpr std::array targets{
    Target{"pair", decode_pair,
           [](Choices& choices, const Repertoire& shapes) {
               return Problem(generate::any_pair(choices, shapes));
           }},
    Target{"distance", decode_distance,
           [](Choices& choices, const Repertoire& shapes) {
               return Problem(generate::parted_pair(choices, shapes));
           }},
    Target{
        "scene", decode_scene,
        [](Choices& choices, const Repertoire& /*shapes*/) { return Problem(generate::any_scene(choices)); }},
    Target{"sweep", decode_sweep, generate::any_motion},
};

}  // namespace

Trial decode(std::string_view target, std::span<const std::uint8_t> bytes, const Terms& terms) {
    const auto* found = std::ranges::find(targets, target, &Target::name);
    if (found == targets.end()) throw InvalidInput("there is no target " + io::quoted(target));
    Trial trial = found->decode(bytes);
    trial.terms = terms;
    if (terms.shapes == Repertoire{}) return trial;

    Choices choices(bytes);
    trial.problem =
        generate::fitting(terms.shapes, choices, [&] { return found->draw(choices, terms.shapes); });
    // Without it, a scene of any size would take seconds.
    if (std::holds_alternative<SceneCase>(trial.problem)) trial.settings.tuning.fast_stage = true;
    return trial;
}

}  // namespace graze::fuzz
