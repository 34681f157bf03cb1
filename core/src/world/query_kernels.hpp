// The vector code of a world's rays and box queries.
#pragma once

#include <cstdint>

#include "core/src/filter/filter_result.hpp"
#include "core/src/world/body_index.hpp"

namespace graze::world {

/// The slide of a point, which starts at `at` plus `offset`.
struct RayPath {
    /// A shorter slide has no reciprocal.
    static constexpr double least_length = 0x1p-1000;

    Point at;
    exact::Vec<double> offset;  ///< Off by at most `exact::point_error` of the reach.
    double reach;
    exact::Vec<double> by;
    Filter filter;
};

/// A body that a ray may meet.
struct RayCandidate {
    enum class Kind {
        unknown,
        holds_start,  ///< Surely, in its interior.
        hull,         ///< A small convex polygon. If the ray enters it, then most likely by `edge`.
    };

    const Body& body;
    Kind kind = Kind::unknown;
    std::uint32_t edge = 0;
};

/// Shows `visit` each body that the filter allows and that the ray may meet by the share `cutoff` of its way,
/// roughly the earlier first. The cutoff may fall on the way, and what `visit` returns is ignored.
void trace_ray(const RayPath& ray, const BodyIndex& index, const Bodies& bodies, const double& cutoff,
               Predicate<const RayCandidate&> visit);

/// The fast stage's result on a closed box and a body. It is unsure of all but small convex polygons.
filter::FilterResult test_box(const Box& box, const Body& body);

}  // namespace graze::world
