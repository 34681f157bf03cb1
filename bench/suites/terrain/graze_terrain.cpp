#include "bench/suites/terrain/engine.hpp"
#include "core/src/terrain/access.hpp"

namespace graze::bench {
namespace {

class GrazeTerrain final : public TerrainEngine {
public:
    void prepare(const Mask& terrain, const EditInputs& inputs) override {
        terrain_ = detail::TerrainAccess::build(terrain);
        stamp_ = detail::TerrainAccess::build(inputs.stamp);
        polygon_ = Polygon{{inputs.polygon}};
        image_ = inputs.image;
    }

    void work(Operation operation, std::span<const Placement> placements,
              std::span<std::uint64_t> results) override {
        std::ranges::transform(placements, results.begin(), [&](const Placement& placement) -> std::uint64_t {
            if (operation == Operation::query)
                return terrain_.query(disc_, {.at = placement.at}).has_value() ? 1 : 0;
            edit(operation, placement);
            return terrain_.solid_count();
        });
    }

    std::uint64_t build(const RgbaImage& image, const ParallelLoop& loop) override {
        terrain_ = Terrain(image, loop);
        return terrain_.solid_count();
    }

private:
    TerrainChange edit(Operation operation, const Placement& placement) {
        const auto [x, y] = placement.corner();
        if (operation == Operation::stamp) return terrain_.stamp(stamp_, {1.0 * x, 1.0 * y}, placement.mode);
        if (operation == Operation::refresh)
            return terrain_.refresh(image_, {x, y, region_side, region_side});
        const Shape& shape = operation == Operation::disc ? disc_ : polygon_;
        return placement.mode == Paint::fill ? terrain_.fill(shape, {.at = placement.at})
                                             : terrain_.carve(shape, {.at = placement.at});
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
