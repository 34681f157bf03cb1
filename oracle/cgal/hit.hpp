// Whether two shapes share a point where they stand.
#pragma once

#include "oracle/cgal/closures.hpp"
#include "oracle/cgal/witness.hpp"

namespace graze::oracle::by_cgal {

inline bool figures_hit(const Figure& a, const Figure& b) {
    return closures_meet(a, b) && ((a.closed && b.closed) || have_witness(a, b));
}

inline bool shapes_hit(const Shape& a, const Shape& b) {
    for (const std::size_t i : a.index.near(b.index.bounds())) {
        for (const std::size_t j : b.index.near(a.figures[i].bounds)) {
            if (figures_hit(a.figures[i], b.figures[j])) return true;
        }
    }
    return false;
}

}  // namespace graze::oracle::by_cgal
