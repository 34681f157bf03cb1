// A point is on a segment when it is on its line, and neither behind its start nor past its end.
#pragma once

#include "core/src/query/intersect/framed.hpp"

namespace graze::intersect {

/// For a point on the line of a segment that has length.
bool spans(const FramedSegment& segment, const Location auto& point) {
    const Line line = segment.support();
    return ahead(line, point) >= Sign::zero && ahead(Line{segment.b, line.heading}, point) <= Sign::zero;
}

bool intersects(const Location auto& point, const FramedSegment& segment) {
    if (!segment.has_length()) return coincide(segment.a, point);
    return side(segment.a, segment.b, point) == Sign::zero && spans(segment, point);
}

}  // namespace graze::intersect
