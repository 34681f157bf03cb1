// The vector code of sweeps. Each call takes the best instruction set, and says nothing where the numbers are
// out of its range.
#pragma once

#include "core/src/query/sweep/convex.hpp"
#include "core/src/query/sweep/crossing.hpp"
#include "core/src/query/sweep/polyline.hpp"

namespace graze::sweep {

/// What a filter makes of two parts. A hit after the start is the preferred event of that moment, of `pair`.
struct Shortcut {
    FilteredSweep outcome;
    FeaturePair pair;
    bool starts_apart = false;  ///< If true, surely, even taken as closed.
};

inline Crossing crossing_of(const SweepFrame& frame, const Hulls& hulls, const FeaturePair& pair) {
    return {frame, pair.side, hulls.corner(pair.side, pair.corner), hulls.edge(1 - pair.side, pair.other),
            pair.before};
}

struct PosedForm {
    const filter::Form& form;
    const Pose& pose;
};

/// For two parts with no part transform, whose hulls serve. All arguments fit in registers, and so does the
/// frame that it makes of them.
Shortcut slide_hulls(const RelativeMotion& motion, PosedForm a, double reach_a, PosedForm b, double reach_b);

// These fill in a blank list.
void list_swing(const SweepFrame& frame, const Hulls& hulls, ConvexCandidates& candidates);
void list_polylines(CandidateEvents& candidates, double cutoff, bool with_corners);

}  // namespace graze::sweep
