// A rectangle that slides flat onto another, as in a tile map. Two corners then meet an edge at once, which
// separating axes cannot tell from two that nearly do.
#pragma once

#include "core/src/query/sweep/kernels.hpp"

namespace graze::sweep {

/// For two rectangles with one turn that start apart. `guess` names an edge by which they may meet.
Shortcut land_flat(const SweepFrame& frame, const Hulls& hulls, const FeaturePair& guess);

/// As `slide_hulls`, which it tries first.
inline Shortcut slide_hulls_or_land(const RelativeMotion& motion, PosedForm a, double reach_a, PosedForm b,
                                    double reach_b) {
    Shortcut found = slide_hulls(motion, a, reach_a, b, reach_b);
    if (found.outcome.result == filter::FilterResult::unsure && found.starts_apart &&
        a.form.is<filter::BoxForm>() && b.form.is<filter::BoxForm>() && a.pose.turn == b.pose.turn)
        found = land_flat({motion, a.pose, reach_a, b.pose, reach_b}, {a.form, b.form}, found.pair);
    return found;
}

}  // namespace graze::sweep
