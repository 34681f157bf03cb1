// Two sectors meet when one holds the other's centre, or their boundaries meet.
//
// Spokes on one line need no case of their own: if they overlap and neither holds the other's centre, each
// holds the end of the other's arc.
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedSector& first, const FramedSector& second) {
    if (discs_overlap(first.circle(), second.circle()) == Sign::negative) return false;
    if (first.is_disc() && second.is_disc()) return true;
    if (intersects(first.center(), second) || intersects(second.center(), first)) return true;
    if (intersects(first.rim, second.rim) || crosses_spoke(first.rim, second)) return true;
    return first.any_spoke(
        [&](const Spoke& spoke) { return crosses(spoke, second.rim) || crosses_spoke(spoke, second); });
}

}  // namespace graze::intersect
