// Boxes in the fast stage's frame, which hold a thing but for the error of points as far out as
// their corners. `PairFrame::local_box` allows for it.
#pragma once

#include "core/src/query/intersect/framed.hpp"

namespace graze::intersect {

inline Box approx_box(const InputPoint& input) { return exact::box_around(point(input.approx)); }
inline Box approx_box(const PerturbedPoint& perturbed) { return perturbed.near; }
inline Box approx_box(const InputCircle& circle) {
    return exact::grown(approx_box(circle.center), circle.radius.approx);
}
inline Box approx_box(const FramedSegment& segment) {
    return exact::merged(approx_box(segment.a), approx_box(segment.b));
}
inline Box approx_box(const FramedArc& arc) { return approx_box(arc.circle); }
inline Box approx_box(const Spoke& spoke) { return approx_box(spoke.circle); }
inline Box approx_box(const FramedSector& sector) { return approx_box(sector.circle()); }

/// The approximate heading of an arc's end is a unit vector. The end may be far shorter than its error.
inline Box approx_box(const exact::ArcEnd& end) {
    const auto& [center, radius] = end.circle;
    return exact::grown(exact::box_around(point(center.approx + end.heading.tip.approx * radius.approx)),
                        exact::box_slack(2 * radius.approx));
}

/// For two segments that cross. With e for `point_error`, each cross product is off by less than 17e, so the
/// share of the first segment is off by 34e over the divisor, which is at most 8.
inline Box approx_box(const exact::LineCrossing& crossing) {
    const auto way = [](const Line& line) { return line.heading.tip.approx - line.heading.tail.approx; };
    const auto& [first, second] = crossing;
    const double divisor = cross(way(first), way(second));
    if (divisor < exact::point_error) return {{-2, -2}, {2, 2}};
    const double share = cross(second.origin.approx - first.origin.approx, way(second)) / divisor;
    return exact::grown(exact::box_around(point(first.origin.approx + way(first) * share)),
                        128 * exact::point_error / divisor);
}

inline Box approx_box(const FramedPolygon& framed) {
    const double shrink = framed.side.frame->shrink();
    const exact::ApproxPose shrunk{framed.side.approx.rotor * shrink, framed.side.approx.shift * shrink};
    return shrunk.carry(framed.polygon.edges.root().box);
}

}  // namespace graze::intersect
