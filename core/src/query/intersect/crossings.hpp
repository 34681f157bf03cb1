// The single points at which two pieces of boundary meet. Where both lie on one line or circle there are
// none.
#pragma once

#include "core/src/query/intersect/point_sector.hpp"
#include "core/src/query/intersect/point_segment.hpp"

namespace graze::intersect {

template <class Test>
bool any_common_point(const Line& a, const Line& b, const Test& test) {
    const Sign turn = orientation(a.heading, b.heading);
    if (turn == Sign::zero) return false;
    return test(turn == Sign::positive ? exact::LineCrossing{a, b} : exact::LineCrossing{b, a});
}

template <class Test>
bool any_common_point(const Line& line, const InputCircle& circle, const Test& test) {
    if (line_cuts_circle(circle, line) == Sign::negative) return false;
    return test(exact::ChordEnd{line, circle, false}) || test(exact::ChordEnd{line, circle, true});
}

template <class Test>
bool any_common_point(const InputCircle& circle, const Line& line, const Test& test) {
    return any_common_point(line, circle, test);
}

template <class Test>
bool any_common_point(const InputCircle& a, const InputCircle& b, const Test& test) {
    const Sign meeting = rims_cross(a, b);
    if (meeting == Sign::negative || (meeting == Sign::zero && coincide(a.center, b.center))) return false;
    return test(exact::RimCrossing{a, b, false}) || test(exact::RimCrossing{a, b, true});
}

/// Whether `test` holds at some such point. A piece is an arc, a spoke, or a segment that has length.
template <class A, class B, class Test>
bool any_crossing(const A& a, const B& b, const Test& test) {
    const auto on_both = [&](const ImplicitPoint& implicit) {
        return spans(a, implicit) && spans(b, implicit) && test(implicit);
    };
    return any_common_point(a.support(), b.support(), on_both);
}

template <class A, class B>
bool crosses(const A& a, const B& b) {
    return any_crossing(a, b, [](const ImplicitPoint& /*any*/) { return true; });
}

template <class Piece>
bool crosses_spoke(const Piece& piece, const FramedSector& sector) {
    return sector.any_spoke([&](const Spoke& spoke) { return crosses(piece, spoke); });
}

}  // namespace graze::intersect
