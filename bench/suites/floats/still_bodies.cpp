#include "bench/suites/floats/still_bodies.hpp"

#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench::floats {

StillBodies::StillBodies(std::span<const Ring> rings, const Box& field, float cell_side)
    : origin(Bounds::of(field).min),
      scale(1 / cell_side),
      side(static_cast<int>((field.max.x - field.min.x) * scale) + 1) {
    std::vector<std::vector<std::uint32_t>> cells(static_cast<std::size_t>(side) * side);
    for (const Ring& ring : rings) {
        const auto [min, max] = boxes.emplace_back(Bounds::of(tight_box(Chain{ring}, {})));
        for (int row = cell_at(min.y - origin.y); row <= cell_at(max.y - origin.y); ++row) {
            for (int column = cell_at(min.x - origin.x); column <= cell_at(max.x - origin.x); ++column)
                cells[row * side + column].push_back(polygons.size());
        }
        polygons.push_back(convex_of(ring));
    }
    starts.push_back(0);
    for (const auto& cell : cells) {
        members.insert(members.end(), cell.begin(), cell.end());
        starts.push_back(members.size());
    }
}

}  // namespace graze::bench::floats
