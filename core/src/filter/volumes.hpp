// The fast stage for two parts: the outer bounds and inner volumes of polygons first, and then the forms.
#pragma once

#include "core/src/base/counts.hpp"
#include "core/src/filter/kernels.hpp"

namespace graze::filter {

/// A simple form is its own volume.
inline const Form& volume_of(const Form& form, Form Outline::*which) {
    const auto* polygon = std::get_if<PolygonForm>(&form.figure);
    return polygon != nullptr ? (*polygon->outline).*which : form;
}

inline Verdict test_volumes(const Kernels& kernels, const Form& a, const Form& b, const Placement& at,
                            Form Outline::*which) {
    const Form& first = volume_of(a, which);
    const Form& second = volume_of(b, which);
    const Vector shift = at.shift + turned(second.anchor - b.anchor, at.rotor) - (first.anchor - a.anchor);
    return kernels.test(first, second, Placement(first, second, at.rotor, shift));
}

/// The exact test may be null.
inline Verdict test_parts(const Kernels& kernels, const Form& a, const Form& b, const Placement& at,
                          ExactEdgeTest* exact_test) {
    if (!at.in_range()) return Verdict::unsure;
    if (a.is<PolygonForm>() || b.is<PolygonForm>()) {
        if (test_volumes(kernels, a, b, at, &Outline::outer) == Verdict::miss) {
            exact::count(&exact::Counts::outer_misses);
            return Verdict::miss;
        }
        // With no exact test a hit has room to spare, and every volume has its interior right up to its
        // boundary.
        const Verdict deep = test_volumes(kernels, a, b, at, &Outline::inner);
        if (deep == Verdict::hit || deep == Verdict::closures_hit) {
            exact::count(&exact::Counts::inner_hits);
            return Verdict::hit;
        }
    }
    return kernels.test(a, b, at, exact_test);
}

}  // namespace graze::filter
