// Two shapes at the moment that a sweep is built around.
#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/anchors.hpp"
#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {

struct TouchingPair {
    PairCase pair;
    /// Where they touch, and along what. If a line parts them, `b` is to the right of the heading.
    Anchor anchor;
};

/// Closed shapes that abut, that meet at a thin wall, or that are pinned together anyhow.
TouchingPair any_touch(NumberPool& pool);

}  // namespace graze::fuzz::generate
