// Arcs of different circles can meet only where the circles do. On one circle, one must start within the
// other.
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {

bool intersects(const FramedArc& first, const FramedArc& second) {
    const bool one_circle = compare(first.circle.radius, second.circle.radius) == Sign::zero &&
                            coincide(first.circle.center, second.circle.center);
    if (!one_circle) return crosses(first, second);
    return intersects(second.start(), first) || intersects(first.start(), second);
}

}  // namespace graze::intersect
