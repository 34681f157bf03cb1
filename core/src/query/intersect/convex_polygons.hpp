#pragma once

#include <variant>

#include "core/src/filter/form.hpp"
#include "core/src/predicates/frame.hpp"

namespace graze::intersect {

/// Null unless it is a small convex polygon.
inline const filter::ConvexForm* convex_of(const filter::Form& form) {
    if (const auto* box = std::get_if<filter::BoxForm>(&form.figure)) return box;
    return std::get_if<filter::ConvexForm>(&form.figure);
}

/// The exact test, of the closed polygons or, with `open`, of their interiors.
bool convex_polygons_meet(const exact::Frame& frame, const filter::ConvexForm& first,
                          const filter::ConvexForm& second, bool open);

}  // namespace graze::intersect
