// Where one form lies in the frame of another, and how wrong that can be.
//
// Errors are in units of u = 2⁻⁵³, and approx_pose.hpp has the terms. It puts the second anchor within 48 of
// the lengths of all shifts and anchors, which add up to no more than the placement's shift and twice the
// ways to the anchors. Subtracting the first anchor adds 1. A point of a form is off by 8 of its size, and by
// 44 more once turned. A placement is reversed twice at most, for 44 of its shift each time. Moving on to a
// volume's anchor costs the same as a point, and lengthens the shift by as much. No term thus takes more than
// 49 + 88 + 52 = 189 of the *span*: the shift and the spans of both forms, added up.
#pragma once

#include "core/src/filter/form.hpp"
#include "core/src/numeric/approx_pose.hpp"

namespace graze::filter {

/// Every point is within this share of the span of its true place: 256u. As a size is at least
/// `Form::least_share` of the way to its anchor, that is also about 2⁻²⁴ of the extent: one rounding of a
/// float.
inline constexpr double placement_error = 0x1p-45;

/// Past this extent the fast stage gives up, before a square can overflow a float.
inline constexpr double most_extent = 0x1p50;

struct Placement {
    Vector rotor;
    Vector shift;   ///< From the first anchor to the second.
    double extent;  ///< At least the distance between any point of one form and any of the other.
    double span;

    Placement(const Form& first, const Form& second, Vector turn, Vector offset)
        : rotor(turn),
          shift(offset),
          extent(exact::taxicab(offset) + (first.size + second.size)),
          span(exact::taxicab(offset) + (first.span + second.span)) {}

    /// From the pose that carries the second part's coordinates into the first's.
    Placement(const Form& first, const Form& second, const exact::ApproxPose& pose)
        : Placement(first, second, pose.rotor, pose.carry(second.anchor) - first.anchor) {}

    /// False for NaN too.
    bool in_range() const { return extent < most_extent; }

    Placement reversed() const {
        Placement back = *this;
        back.rotor = conjugate(rotor);
        back.shift = -turned(shift, back.rotor);
        return back;
    }
};

}  // namespace graze::filter
