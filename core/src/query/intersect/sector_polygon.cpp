// A sector that no edge touches or lies in is wholly inside the polygon, or wholly outside.
#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedSector& sector, const FramedPolygon& polygon) {
    const auto touches_edge = [&](const FramedSegment& edge) { return intersects(edge, sector); };
    return intersects(sector.center(), polygon) || any_edge_near(polygon, approx_box(sector), touches_edge);
}

}  // namespace graze::intersect
