// Boxes in the fast stage's frame, which hold a thing but for that stage's error. `Frame::local_box` allows
// for it.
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

/// The approximate heading of an arc's end is a unit vector.
inline Box approx_box(const exact::ArcEnd& end) {
    return exact::box_around(
        point(end.circle.center.approx + end.heading.tip.approx * end.circle.radius.approx));
}

inline Box approx_box(const FramedPolygon& framed) {
    const double shrink = framed.side.frame->shrink();
    const exact::ApproxPose shrunk{framed.side.approx.rotor * shrink, framed.side.approx.shift * shrink};
    return shrunk.carry(framed.polygon.edges.root().box);
}

}  // namespace graze::intersect
