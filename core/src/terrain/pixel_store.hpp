#pragma once

#include "core/src/base/tuning.hpp"
#include "core/src/terrain/count_pyramid.hpp"

namespace graze::terrain {

/// What a terrain holds. An edit changes the bits, and then has the tiles of its rectangle counted anew.
struct PixelStore {
    PixelStore(int width, int height) : bits(width, height), pyramid(bits.bounds()) {}

    const Rect& bounds() const { return bits.bounds(); }

    /// At least the distance of any of its points from the origin.
    double reach() const { return 1.0 + bounds().x.end + bounds().y.end; }

    Bitmap bits;
    CountPyramid pyramid;
};

}  // namespace graze::terrain

namespace graze::detail {

struct TerrainState : terrain::PixelStore {
    using PixelStore::PixelStore;

    Tuning tuning;
};

}  // namespace graze::detail
