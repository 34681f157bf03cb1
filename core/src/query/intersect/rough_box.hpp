// Boxes in the fast stage's frame, which hold a thing but for that stage's error. `Frame::local_box` allows
// for it.
#pragma once

#include "core/src/query/intersect/framed.hpp"

namespace graze::narrow {

inline Box rough_box(const Site& site) { return exact::box_around(point(site.rough)); }
inline Box rough_box(const Probe& probe) { return probe.near; }
inline Box rough_box(const Round& circle) {
    return exact::grown(rough_box(circle.center), circle.radius.rough);
}
inline Box rough_box(const FramedSegment& segment) {
    return exact::merged(rough_box(segment.a), rough_box(segment.b));
}
inline Box rough_box(const FramedArc& arc) { return rough_box(arc.circle); }
inline Box rough_box(const Spoke& spoke) { return rough_box(spoke.circle); }
inline Box rough_box(const FramedSector& sector) { return rough_box(sector.circle()); }

/// The rough heading of an arc's end is a unit vector.
inline Box rough_box(const exact::ArcEnd& end) {
    return exact::box_around(
        point(end.circle.center.rough + end.heading.tip.rough * end.circle.radius.rough));
}

inline Box rough_box(const FramedPolygon& framed) {
    const double shrink = framed.side.frame->shrink();
    const exact::RoughPose shrunk{framed.side.rough.rotor * shrink, framed.side.rough.shift * shrink};
    return shrunk.carry(framed.polygon.edges.root().box);
}

}  // namespace graze::narrow
