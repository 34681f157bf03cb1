#pragma once

#include <span>

#include <graze/terrain.hpp>

#include "bench/harness/contest.hpp"
#include "core/src/base/mask.hpp"

namespace graze::bench {

/// Every region is this wide and tall.
inline constexpr int region_side = 101;
inline constexpr double crater_radius = region_side / 2.0;

/// Where a tool acts. A stamp or a refresh takes the region whose middle pixel holds the place.
struct Stroke {
    Point at;
    Paint mode = Paint::fill;

    Pixel corner() const {
        return {static_cast<int>(at.x) - region_side / 2, static_cast<int>(at.y) - region_side / 2};
    }
};

enum class Tool {
    stamp,
    disc,     ///< Of `crater_radius`.
    polygon,  ///< The workshop's.
    refresh,  ///< From the workshop's image.
    query,    ///< With that disc.
};

/// What the tools are made of.
struct Workshop {
    Mask stamp;
    Ring polygon;
    RgbaImage image;
};

/// Takes many strokes a call, so that no engine pays for this interface. No region crosses the rim.
class TerrainEngine {
public:
    virtual ~TerrainEngine() = default;

    /// Not timed.
    virtual void prepare(const Mask& terrain, const Workshop& workshop) = 0;

    /// An edit's result is the number of solid pixels in the whole terrain, and a query's is 1 if it hits.
    virtual void work(Tool tool, std::span<const Stroke> strokes, std::span<std::uint64_t> results) = 0;

    /// Replaces the terrain, and returns how many pixels are solid.
    virtual std::uint64_t build(const RgbaImage& image, const ParallelLoop& loop) = 0;
};

std::unique_ptr<TerrainEngine> make_graze_terrain();
std::unique_ptr<TerrainEngine> make_naive_terrain();

}  // namespace graze::bench
