#pragma once

#include "core/src/shape/regularized.hpp"

namespace graze::intersect {

/// How many signs of two parts may be in doubt before it pays to merge the edges that lie on one another.
inline std::size_t most_doubts(const shape::Part& a, const shape::Part& b) {
    std::size_t most = 0;
    for (const shape::Part* part : {&a, &b}) {
        if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&part->primitive))
            most += polygon->edges.tuning.threshold(32 + polygon->points.size() / 2, 1);
    }
    return most;
}

/// Runs `test` on two parts. Edges that lie on one another multiply its ties, so where it meets many it may
/// ask the frame whether to give up. It then runs again on the merged parts, and its third argument says so.
template <class Test>
bool merged_if_slow(const exact::PairFrame& frame, const shape::Part& a, const shape::Part& b,
                    const Test& test) {
    const std::size_t most = most_doubts(a, b);
    if (most == 0 || !frame.fast_stage()) return test(a, b, false);
    frame.limit_doubts(most);
    const bool found = test(a, b, false);
    return frame.lift_limit() ? test(shape::merged(a), shape::merged(b), true) : found;
}

}  // namespace graze::intersect
