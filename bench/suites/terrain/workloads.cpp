#include "bench/suites/terrain/workloads.hpp"

#include "bench/harness/random.hpp"
#include "core/src/terrain/access.hpp"

namespace graze::bench {
namespace {

constexpr int layer = 256;
constexpr double clearance = crater_radius + 2;

}  // namespace

Mask hills(int side) {
    Mask first(side, layer);
    Random random(1);
    for (int x = 0; x < side; ++x) {
        const double surface = 180 + 25 * std::sin(x / 23.0) + 10 * std::sin(x / 7.0) + random.between(-2, 2);
        for (int y = static_cast<int>(surface); y < layer; ++y) first.set({x, y}, true);
    }
    Mask all(side, side);
    for (int y = 0; y < side; ++y) {
        for (int column = 0; 64 * column < side; ++column)
            all.set_word(column, y, first.word(column, y % layer));
    }
    return all;
}

std::vector<std::uint8_t> rgba_of(const Mask& mask) {
    std::vector<std::uint8_t> bytes(std::size_t{4} * mask.width() * mask.height(), 128);
    std::size_t alpha = 3;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x, alpha += 4) bytes[alpha] = mask.is_solid({x, y}) ? 255 : 0;
    }
    return bytes;
}

EditInputs edit_inputs() {
    EditInputs inputs{Mask(region_side, region_side)};
    Random random(2);
    for (int y = 0; y < region_side; ++y) {
        for (int x = 0; x < region_side; ++x) {
            const double reach = std::hypot(x + 0.5 - crater_radius, y + 0.5 - crater_radius);
            inputs.stamp.set({x, y}, reach < random.between(0.8, 1) * crater_radius);
        }
    }
    for (int corner = 0; corner < 16; ++corner) {
        const double angle = corner * std::numbers::pi / 8 + 0.01;
        const double reach = crater_radius * (corner % 2 == 0 ? 1 : 0.7);
        inputs.polygon.push_back({reach * std::cos(angle), reach * std::sin(angle)});
    }
    return inputs;
}

std::vector<Placement> edit_placements(int side, std::size_t count) {
    Random random(3);
    std::vector<Placement> placements(count);
    for (std::size_t i = 0; i < count / 2; ++i) {
        const Point at{random.between(clearance, side - clearance),
                       random.between(clearance, side - clearance)};
        const bool fills_first = random.coin();
        placements[i] = {at, fills_first ? Paint::fill : Paint::carve};
        placements[i + count / 2] = {at, fills_first ? Paint::carve : Paint::fill};
    }
    return placements;
}

std::vector<Placement> query_placements(const Mask& ground, std::size_t count) {
    const Terrain terrain = detail::TerrainAccess::build(ground);
    const Shape disc = Circle{.radius = crater_radius};
    Random random(4);
    std::vector<Placement> placements(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Point sky{random.between(clearance, ground.width() - clearance),
                        clearance + 1.0 * layer * random.below(ground.height() / layer)};
        const double fall = layer * terrain.cast(disc, {.at = sky}, {{0, layer}}).value().contact.time;
        placements[i].at = {sky.x, sky.y + fall + random.between(0.01, 10) * (i % 2 == 0 ? 1 : -1)};
    }
    random.shuffle(placements);
    return placements;
}

}  // namespace graze::bench
