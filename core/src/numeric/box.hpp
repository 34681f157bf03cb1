#pragma once

#include <algorithm>
#include <limits>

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

// The tests of two boxes by which a tree can cull.

struct BoxesOverlap {
    static constexpr double distance = 0;

    bool operator()(const Box& a, const Box& b) const { return overlap(a, b); }
};

/// True if they are within a distance that is 4u less.
struct BoxesWithin {
    double distance = 0;

    bool operator()(const Box& a, const Box& b) const {
        const Vec<double> gap{std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                              std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})};
        // The floor makes up for underflow.
        return std::max(gap.x, gap.y) <= distance &&
               squared_length(gap) <= distance * distance + std::numeric_limits<double>::min();
    }
};

}  // namespace graze::exact
