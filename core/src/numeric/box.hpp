#pragma once

#include <algorithm>

#include <graze/geometry.hpp>

#include "core/src/numeric/vec.hpp"

namespace graze::exact {

inline Box box_around(Point point) { return {point, point}; }

inline Box merged(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

inline Box box_around(Point a, Point b) { return merged(box_around(a), box_around(b)); }

inline Box grown(const Box& box, double margin) {
    return {{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
}

inline Vec<double> middle_of(const Box& box) { return (vec<double>(box.min) + vec<double>(box.max)) * 0.5; }

/// From the middle to the highest corner.
inline Vec<double> half_of(const Box& box) { return (vec<double>(box.max) - vec<double>(box.min)) * 0.5; }

inline double half_perimeter(const Box& box) { return (box.max.x - box.min.x) + (box.max.y - box.min.y); }

/// Touching counts. Without branches, since the answer is hard to predict.
inline bool overlap(const Box& a, const Box& b) {
    return (static_cast<int>(a.min.x <= b.max.x) & static_cast<int>(b.min.x <= a.max.x) &
            static_cast<int>(a.min.y <= b.max.y) & static_cast<int>(b.min.y <= a.max.y)) != 0;
}

}  // namespace graze::exact
