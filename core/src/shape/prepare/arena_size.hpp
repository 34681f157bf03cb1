#pragma once

#include <cstddef>

#include <graze/geometry.hpp>

#include "core/src/base/tuning.hpp"

namespace graze::prepare {

/// What preparing some geometry takes of an arena.
struct ArenaSize {
    std::size_t most_parts = 0;

    /// For what the parts point to. It leaves out what is rare or has a size that is hard to foresee, which
    /// then gets an allocation of its own.
    std::size_t bytes = 0;
};

ArenaSize room_for(const Geometry& geometry, Tuning tuning);
ArenaSize room_for(const Polygon& polygon, Tuning tuning);

}  // namespace graze::prepare
