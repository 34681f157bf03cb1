// A segment that touches no edge is wholly inside the polygon, or wholly outside.
#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedSegment& segment, const FramedPolygon& polygon) {
    const auto touches_edge = [&](const FramedSegment& edge) { return intersects(segment, edge); };
    return intersects(segment.a, polygon) || any_edge_near(polygon, approx_box(segment), touches_edge);
}

}  // namespace graze::intersect
