// A line meets a circle in two points at most, and one of them must be on both the segment and the arc.
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedSegment& segment, const FramedArc& arc) {
    return segment.has_length() ? crosses(segment, arc) : intersects(segment.a, arc);
}

}  // namespace graze::intersect
