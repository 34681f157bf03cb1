#pragma once

#include <graze/terrain.hpp>

#include "core/src/base/mask.hpp"
#include "core/src/base/tuning.hpp"

namespace graze::detail {

/// The way into a Terrain for the rest of the project.
struct TerrainAccess {
    static Terrain build(const Mask& mask, const ParallelLoop& parallel = {}, Tuning tuning = {});
    static Mask mask_of(const Terrain& terrain);

    /// Whether their bits and all their summaries are equal.
    static bool have_one_state(const Terrain& a, const Terrain& b);

    /// Of memory.
    static std::size_t bytes_of(const Terrain& terrain);
};

}  // namespace graze::detail
