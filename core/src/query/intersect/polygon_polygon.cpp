// What two polygons share is bounded by their edges. If no two edges meet, a whole ring of one is inside the
// other.
#include <algorithm>

#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

bool some_ring_starts_in(const FramedPolygon& rings, const FramedPolygon& area) {
    const auto is_in = [&](std::uint32_t start) { return intersects(rings.vertex(start), area); };
    return area.polygon.filled && std::ranges::any_of(rings.polygon.ring_starts, is_in);
}

}  // namespace

bool intersects(const FramedPolygon& first, const FramedPolygon& second) {
    const auto edges_intersect = [](const FramedSegment& a, const FramedSegment& b) {
        return intersects(a, b);
    };
    return any_edge_pair(first, second, edges_intersect) || some_ring_starts_in(first, second) ||
           some_ring_starts_in(second, first);
}

}  // namespace graze::intersect
