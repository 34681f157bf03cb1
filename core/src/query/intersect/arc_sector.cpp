// An arc that starts outside a sector must enter through its boundary.
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedArc& arc, const FramedSector& sector) {
    if (discs_overlap(arc.circle, sector.circle()) == Sign::negative) return false;
    return intersects(arc.start(), sector) || intersects(arc, sector.rim) || crosses_spoke(arc, sector);
}

}  // namespace graze::intersect
