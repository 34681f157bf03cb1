// Two segments meet when neither lies strictly to one side of the other, unless all four ends are on one
// line.
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedSegment& first, const FramedSegment& second) {
    const Sign start = side(first.a, first.b, second.a);
    const Sign end = side(first.a, first.b, second.b);
    if (start * end == Sign::positive) return false;
    if (start != end)
        return side(second.a, second.b, first.a) * side(second.a, second.b, first.b) != Sign::positive;

    // They are on one line, or the first has no length. Then one holds an end of the other, or they are
    // apart.
    return intersects(first.a, second) || intersects(second.a, first) || intersects(second.b, first);
}

}  // namespace graze::intersect
