// A band's path runs partly inside its shape, where nearing it changes no contact.
#pragma once

#include "core/tools/draw/outline.hpp"

namespace graze::draw {

/// Of an edge that passes the height of the point.
template <class Number>
bool passes_right_of(const Vertex<Number>& from, const Vec<Number>& to, const Vec<Number>& point) {
    if (!from.rim) return (cross(to - from.at, point - from.at) > 0) == (to.y > from.at.y);
    const Vec<Number> arm = point - from.rim->center;
    const bool is_inside = dot(arm, arm) < from.rim->radius * from.rim->radius;
    return midpoint(from.at, to).x > from.rim->center.x ? is_inside || arm.x < 0 : !is_inside && arm.x < 0;
}

template <class Number>
bool covers(const Part<Number>& part, const Vec<Number>& point) {
    int winding = 0;
    for (const Contour<Number>& contour : part.contours) {
        for (std::size_t i = 1; i < contour.size(); ++i) {
            const bool ends_above = contour[i].at.y > point.y;
            if ((contour[i - 1].at.y > point.y) != ends_above &&
                passes_right_of(contour[i - 1], contour[i].at, point))
                winding += ends_above ? 1 : -1;
        }
    }
    return part.filled && (part.role == PartRole::band ? winding : winding % 2) != 0;
}

/// Whether buffered parts cover all four corners of a small square around the point.
template <class Number>
bool is_buried(const Vec<Number>& point, const Outline<Number>& outline, const Number& half_side) {
    const auto is_covered = [&](const Vec<int>& corner) {
        const Vec<Number> probe = point + Vec<Number>{half_side * corner.x, half_side * corner.y};
        return std::ranges::any_of(outline.parts, [&](const Part<Number>& part) {
            return part.role != PartRole::plain && covers(part, probe);
        });
    };
    return is_covered({-1, -1}) && is_covered({1, -1}) && is_covered({1, 1}) && is_covered({-1, 1});
}

}  // namespace graze::draw
