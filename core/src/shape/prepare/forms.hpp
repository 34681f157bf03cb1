// The fast stage's form of each primitive. One that is out of that stage's range gets NoForm.
#pragma once

#include "core/src/filter/form.hpp"
#include "core/src/numeric/approx_pose.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

// `reach` is at least the length of the anchor, plus that of the shift of any part transform.

filter::Form form_of(Point point, double reach);
filter::Form form_of(const Segment& segment, double reach);
filter::Form form_of(const shape::PreparedArc& arc, double reach);
filter::Form form_of(const shape::PreparedSector& sector, double reach);
filter::Form form_of(const Circle& disc, double reach);

/// For a figure that lies within `radius` of the anchor. `make` gives it, from the form's size.
filter::Form anchored(filter::Vector anchor, double radius, double reach, const auto& make) {
    using filter::Form;
    // The first factor makes up for the rounding of the radius.
    const double size = radius * (1 + 0x1p-48) + reach * Form::least_share + Form::least_size;
    if (size > Form::most_size) return {};
    return {.anchor = anchor,
            .size = size,
            .span = reach + size,
            .anchored_at_origin = anchor.x == 0 && anchor.y == 0,
            .figure = make(size)};
}

/// From the same about the anchor. What is taken off covers every rounding, the last to a float too.
inline void set_inradius(filter::Form& form, double about_anchor) {
    if (form.is<filter::NoForm>()) return;
    form.inradius = static_cast<float>(about_anchor - exact::taxicab(form.anchor) - form.span * 0x1p-21);
}

}  // namespace graze::prepare
