#include "core/src/query/sweep/kernels.hpp"

#include <bit>
#include <cmath>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/base/fixed_width.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/query/sweep/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/src/query/sweep/hull_slide-inl.hpp"
#include "core/src/query/sweep/hull_swing-inl.hpp"
#include "core/src/query/sweep/polyline-inl.hpp"

#if HWY_ONCE
namespace graze::sweep {

HWY_EXPORT(slid_hulls);
HWY_EXPORT(list_hulls);
HWY_EXPORT(list_lines);

Shortcut slide_hulls(const RelativeMotion& motion, PosedForm a, double reach_a, PosedForm b, double reach_b) {
    return HWY_DYNAMIC_DISPATCH(slid_hulls)(motion, a, reach_a, b, reach_b);
}

void list_swing(const SweepFrame& frame, const Hulls& hulls, ConvexCandidates& candidates) {
    HWY_DYNAMIC_DISPATCH(list_hulls)(frame, hulls, candidates);
}

void list_polylines(CandidateEvents& candidates, double cutoff, bool with_corners) {
    HWY_DYNAMIC_DISPATCH(list_lines)(candidates, cutoff, with_corners);
}

}  // namespace graze::sweep
#endif
