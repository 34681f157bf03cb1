// Overlaps, slides, escapes and walks, with their contacts.
#include "fuzz/generate/contacts.hpp"
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/settings.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_contact(Choices& choices) {
    Settings settings = generate::any_settings(choices);
    const Strategy strategy = strategies.at(choices.below(strategies.size())).strategy;
    Problem problem = generate::mixed_if_marked(choices, [&]() -> Problem {
        if (choices.is_directed()) return generate::directed_contact(choices);
        return choices.is_on_lattice() ? generate::lattice_contact(choices) : generate::any_contact(choices);
    });
    if (std::holds_alternative<SceneCase>(problem)) settings.strategy = strategy;
    return {.problem = std::move(problem), .settings = settings, .contact = true};
}

}  // namespace

extern const Decoder contact_decoder{
    .decode = decode_contact, .draw = generate::any_contact, .asks_contacts = true};

}  // namespace graze::fuzz
