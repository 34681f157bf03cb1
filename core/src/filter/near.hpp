// The fast stage for a buffer or a clearance.
#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/filter/kernels.hpp"

namespace graze::filter {

inline bool is_point_or_disc(const Form& form) { return form.is<PointForm>() || form.is<DiscForm>(); }

/// What is within a distance of a point or a disc is a disc. It has only what a placed kernel reads.
inline Form grown_disc(const Form& form, double distance) {
    const double radius = (form.is<DiscForm>() ? form.as<DiscForm>().radius : 0) + distance;
    return {form.anchor,   form.size + distance, form.span + distance, form.anchored_at_origin,
            form.inradius, DiscForm{radius}};
}

/// `hit` if two forms are nearer than a positive distance, which may be off by 8u of itself and their spans.
/// `miss` if they are farther apart, or else if they overlap.
GRAZE_INLINE FilterResult test_near(const Kernels& kernels, const Form& a, const Form& b, Placement at,
                                    double distance) {
    if (a.is<NoForm>() || b.is<NoForm>() || !at.in_range()) return FilterResult::unsure;
    if (distance > 2 * at.extent) return FilterResult::hit;
    if (distance > Form::most_size) return FilterResult::unsure;
    at.extent += distance;
    at.span += distance;
    if (!is_point_or_disc(a) && !is_point_or_disc(b))
        return kernels.near[a.kind()][b.kind()](a, b, at, distance);
    const FilterResult found = is_point_or_disc(a) ? kernels.test(grown_disc(a, distance), b, at)
                                                   : kernels.test(a, grown_disc(b, distance), at);
    return found == FilterResult::closures_hit ? FilterResult::hit : found;
}

}  // namespace graze::filter
