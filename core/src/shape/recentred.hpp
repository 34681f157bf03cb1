// Polygons that lie far from their origins, measured from one of their own corners.
//
// Every slack goes by the size of the coordinates, so far out no box can cull.
#pragma once

#include <array>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// Whether both are polygons or chains, and some way to them is far longer than they are wide.
inline bool are_far_out(const Part& a, const Part& b) {
    const auto* first = std::get_if<PreparedPolygon>(&a.primitive);
    const auto* second = std::get_if<PreparedPolygon>(&b.primitive);
    if (first == nullptr || second == nullptr) return false;
    const double widths = exact::half_perimeter(first->edges.root().box) +
                          exact::half_perimeter(second->edges.root().box) +
                          (a.approx_offset() + b.approx_offset());
    return a.reach + b.reach > 0x1p28 * widths;
}

/// The same set, for a polygon or a chain. Its part transform takes it most of the way. It has no form, and
/// takes O(E) to make.
Part recentred(const Part& part, Arena& arena);

/// Both recentred, and moved together until the first needs no part transform. They need no poses.
std::array<Part, 2> recentred(const exact::RelativePose& relative, const Part& a, const Part& b,
                              Arena& arena);

}  // namespace graze::shape
