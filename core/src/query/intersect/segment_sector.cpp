// A segment that starts outside a sector must enter through its boundary.
//
// One that runs along a spoke needs no case of its own. It enters at the end of the arc, or else at the
// centre, where it crosses the other spoke; on a half disc, where it could not, the arc's end comes first.
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

/// A disc meets a segment when it holds the segment's point nearest its centre: an end, or the foot of the
/// perpendicular. A segment of no length leaves at the first end.
bool intersects_disc(const FramedSegment& segment, const InputCircle& disc) {
    const Line line = segment.support();
    if (ahead(line, disc.center) <= Sign::zero) return in_circle(disc, segment.a) >= Sign::zero;
    if (ahead(Line{segment.b, line.heading}, disc.center) >= Sign::zero)
        return in_circle(disc, segment.b) >= Sign::zero;
    return line_cuts_circle(disc, line) >= Sign::zero;
}

}  // namespace

bool intersects(const FramedSegment& segment, const FramedSector& sector) {
    if (!intersects_disc(segment, sector.circle())) return false;
    if (sector.is_disc() || intersects(segment.a, sector)) return true;
    return segment.has_length() && (crosses(segment, sector.rim) || crosses_spoke(segment, sector));
}

}  // namespace graze::intersect
