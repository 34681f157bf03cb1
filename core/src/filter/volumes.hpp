// The fast stage for two parts: the outer bounds and inner volumes of polygons first, and then the forms.
#pragma once

#include "core/src/base/counts.hpp"
#include "core/src/filter/kernels.hpp"

namespace graze::filter {

/// A simple form is its own volume.
inline const Form& volume_of(const Form& form, Form PolygonVolumes::*which) {
    const auto* polygon = std::get_if<PolygonForm>(&form.figure);
    return polygon != nullptr ? (*polygon->outline).*which : form;
}

inline FilterResult test_volumes(const Kernels& kernels, const Form& a, const Form& b, const Placement& at,
                                 Form PolygonVolumes::*which) {
    const Form& first = volume_of(a, which);
    const Form& second = volume_of(b, which);
    const Vector shift = at.shift + turned(second.anchor - b.anchor, at.rotor) - (first.anchor - a.anchor);
    return kernels.test(first, second, Placement(first, second, at.rotor, shift));
}

/// The exact test may be null.
inline FilterResult test_parts(const Kernels& kernels, const Form& a, const Form& b, const Placement& at,
                               ExactEdgeTest* exact_test) {
    if (!at.in_range()) return FilterResult::unsure;
    if (a.is<PolygonForm>() || b.is<PolygonForm>()) {
        if (test_volumes(kernels, a, b, at, &PolygonVolumes::outer) == FilterResult::miss) {
            exact::count(&exact::Counts::outer_misses);
            return FilterResult::miss;
        }
        // With no exact test a hit has room to spare, and every volume has its interior right up to its
        // boundary.
        const FilterResult deep = test_volumes(kernels, a, b, at, &PolygonVolumes::inner);
        if (deep == FilterResult::hit || deep == FilterResult::closures_hit) {
            exact::count(&exact::Counts::inner_hits);
            return FilterResult::hit;
        }
    }
    return kernels.test(a, b, at, exact_test);
}

}  // namespace graze::filter
