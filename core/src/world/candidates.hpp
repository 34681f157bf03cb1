#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/world/body_index.hpp"

namespace graze::world {

/// Finds the pairs of bodies whose boxes overlap, as positions. A list is valid until the next call.
class Candidates {
public:
    Candidates(const Bodies& bodies, WorldOptions options, Tuning tuning, const broadphase::Workers& workers);

    std::span<const BoxPair> of_all();

    /// Those with one of a few movers. The strategy pairs the movers, and the index holds the rest.
    std::span<const BoxPair> of(const SlotSet& movers, BodyIndex& index);

    void free_scratch();

private:
    const Bodies& bodies_;
    WorldOptions options_;
    Tuning tuning_;
    const broadphase::Workers& workers_;
    broadphase::Finder finder_;
    std::vector<Box> boxes_;
    std::vector<std::uint32_t> positions_;  ///< Of the movers.
    broadphase::Buffer<BoxPair> found_;
};

}  // namespace graze::world
