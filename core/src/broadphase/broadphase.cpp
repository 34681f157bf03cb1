#include <graze/broadphase.hpp>

#include "core/src/base/float_mode.hpp"
#include "core/src/broadphase/broadphase_state.hpp"

namespace graze {

broadphase::Finder broadphase::make_finder(Strategy strategy, Tuning tuning, ParallelLoop parallel) {
    const Workers workers(std::move(parallel));
#define GRAZE_CASE(enumerator, name) \
    case Strategy::enumerator: return make_##enumerator(tuning, workers);
    switch (strategy) { GRAZE_STRATEGIES(GRAZE_CASE) }
#undef GRAZE_CASE
    throw InvalidInput("there is no such broadphase strategy");
}

Broadphase::Broadphase(Strategy strategy) : Broadphase(strategy, {}) {}
Broadphase::Broadphase(Strategy strategy, ParallelLoop parallel)
    : state_(std::make_unique<detail::BroadphaseState>(strategy, Tuning(), std::move(parallel))) {}
Broadphase::Broadphase(Broadphase&&) noexcept = default;
Broadphase& Broadphase::operator=(Broadphase&&) noexcept = default;
Broadphase::~Broadphase() = default;

std::span<const BoxPair> Broadphase::pairs(std::span<const Box> boxes) {
    return in_default_float_mode([&] { return state_->pairs(boxes); });
}

std::span<const BoxPair> Broadphase::pairs(std::span<const Box> boxes,
                                           std::span<const std::uint32_t> changed) {
    return in_default_float_mode([&] { return state_->pairs(boxes, changed); });
}

}  // namespace graze
