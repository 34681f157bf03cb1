#pragma once

#include <span>

#include <graze/terrain.hpp>

#include "bench/harness/benchmark.hpp"
#include "core/src/base/mask.hpp"

namespace graze::bench {

/// Every region is this wide and tall.
inline constexpr int region_side = 101;
inline constexpr double crater_radius = region_side / 2.0;

/// Where an operation acts. A stamp or a refresh takes the region whose middle pixel holds the place.
struct Placement {
    Point at;
    Paint mode = Paint::fill;

    Pixel corner() const {
        return {static_cast<int>(at.x) - region_side / 2, static_cast<int>(at.y) - region_side / 2};
    }
};

enum class Operation {
    stamp,
    disc,     ///< Of `crater_radius`.
    polygon,  ///< That of the inputs.
    refresh,  ///< From the image of the inputs.
    query,    ///< With that disc.
};

/// What the edits are made with.
struct EditInputs {
    Mask stamp;
    Ring polygon;
    RgbaImage image;
};

/// Takes many placements a call, so that no engine pays for this interface. No region crosses the rim.
class TerrainEngine {
public:
    virtual ~TerrainEngine() = default;

    /// Not timed.
    virtual void prepare(const Mask& terrain, const EditInputs& inputs) = 0;

    /// An edit's result is the number of solid pixels in the whole terrain, and a query's is 1 if it hits.
    virtual void work(Operation operation, std::span<const Placement> placements,
                      std::span<std::uint64_t> results) = 0;

    /// Replaces the terrain, and returns how many pixels are solid.
    virtual std::uint64_t build(const RgbaImage& image, const ParallelLoop& loop) = 0;
};

std::unique_ptr<TerrainEngine> make_graze_terrain();
std::unique_ptr<TerrainEngine> make_naive_terrain();

}  // namespace graze::bench
