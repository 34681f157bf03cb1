// An arc that touches no edge is wholly inside the polygon, or wholly outside.
#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

bool starts_in(const FramedArc& arc, const FramedPolygon& polygon) {
    const exact::ArcEnd start{arc.circle, arc.from().heading};
    return intersects(PerturbedPoint{start, approx_box(start), arc.circle}, polygon);
}

}  // namespace

bool intersects(const FramedArc& arc, const FramedPolygon& polygon) {
    const auto touches_edge = [&](const FramedSegment& edge) { return intersects(edge, arc); };
    return starts_in(arc, polygon) || any_edge_near(polygon, approx_box(arc), touches_edge);
}

}  // namespace graze::intersect
