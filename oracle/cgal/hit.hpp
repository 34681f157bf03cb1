// Whether two shapes share a point where they stand.
#pragma once

#include <algorithm>

#include "oracle/cgal/buffers.hpp"
#include "oracle/cgal/closures.hpp"
#include "oracle/cgal/witness.hpp"

namespace graze::oracle::by_cgal {

inline bool has_buffer(const Figure& a, const Figure& b) { return a.buffer || b.buffer; }

inline bool figures_hit(const Figure& a, const Figure& b) {
    if (has_buffer(a, b)) return buffers_hit(a, b);
    return closures_meet(a, b) && ((a.closed && b.closed) || have_witness(a, b));
}

template <class Test>
bool any_near_figures(const Shape& a, const Shape& b, const Test& test) {
    for (const std::size_t i : a.index.near(b.index.bounds())) {
        for (const std::size_t j : b.index.near(a.figures[i].bounds)) {
            if (test(a.figures[i], b.figures[j])) return true;
        }
    }
    return false;
}

inline bool shapes_hit(const Shape& a, const Shape& b) { return any_near_figures(a, b, figures_hit); }

/// As `shapes_hit` with a lone point, at less cost.
inline bool holds(const Shape& shape, Point point) {
    const Xy at{point.x, point.y};
    return std::ranges::any_of(shape.index.near(bounds_of(at)), [&](std::size_t number) {
        const Figure& figure = shape.figures[number];
        if (!figure.buffer) return locate(figure, at) == Location::member;
        const Feature corner{at, 0, bounds_of(at), Location::member};
        return closure_holds(figure, at) ||
               is_within_reach(corner, boundary_of(figure), figure.buffer->radius);
    });
}

}  // namespace graze::oracle::by_cgal
