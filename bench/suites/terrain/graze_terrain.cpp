#include "bench/suites/terrain/engine.hpp"
#include "core/src/terrain/access.hpp"

namespace graze::bench {
namespace {

class GrazeTerrain final : public TerrainEngine {
public:
    void prepare(const Mask& terrain, const Workshop& workshop) override {
        terrain_ = detail::TerrainAccess::build(terrain);
        stamp_ = detail::TerrainAccess::build(workshop.stamp);
        polygon_ = Polygon{{workshop.polygon}};
        image_ = workshop.image;
    }

    void work(Tool tool, std::span<const Stroke> strokes, std::span<std::uint64_t> results) override {
        std::ranges::transform(strokes, results.begin(), [&](const Stroke& stroke) -> std::uint64_t {
            if (tool == Tool::query) return terrain_.query(disc_, {.at = stroke.at}).has_value() ? 1 : 0;
            edit(tool, stroke);
            return terrain_.solid_count();
        });
    }

    std::uint64_t build(const RgbaImage& image, const ParallelLoop& loop) override {
        terrain_ = Terrain(image, loop);
        return terrain_.solid_count();
    }

private:
    TerrainChange edit(Tool tool, const Stroke& stroke) {
        const auto [x, y] = stroke.corner();
        if (tool == Tool::stamp) return terrain_.stamp(stamp_, {1.0 * x, 1.0 * y}, stroke.mode);
        if (tool == Tool::refresh) return terrain_.refresh(image_, {x, y, region_side, region_side});
        const Shape& shape = tool == Tool::disc ? disc_ : polygon_;
        return stroke.mode == Paint::fill ? terrain_.fill(shape, {.at = stroke.at})
                                          : terrain_.carve(shape, {.at = stroke.at});
    }

    Terrain terrain_{0, 0};
    Terrain stamp_{0, 0};
    Shape disc_ = Circle{.radius = crater_radius};
    Shape polygon_ = Polygon{};
    RgbaImage image_;
};

}  // namespace

std::unique_ptr<TerrainEngine> make_graze_terrain() { return std::make_unique<GrazeTerrain>(); }

}  // namespace graze::bench
