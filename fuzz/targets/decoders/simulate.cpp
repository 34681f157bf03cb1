// Bouncing bodies. The subject is always graze's own simulation, so no options apply.
#include "fuzz/generate/scenarios.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

Trial decode_simulate(Choices& choices) { return {generate::any_scenario(choices)}; }

}  // namespace

extern const Decoder simulate_decoder{decode_simulate};

}  // namespace graze::fuzz
