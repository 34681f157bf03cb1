// What a careful user adds to a library that has an index, but no poses and no rays.
#pragma once

#include <algorithm>
#include <cmath>

#include "bench/suites/query/engine.hpp"

namespace graze::bench {

/// Then the box hits whatever has those bounds, with no test.
inline bool holds_bounds(const Box& box, const Box& bounds) {
    return box.min.x <= bounds.min.x && bounds.max.x <= box.max.x && box.min.y <= bounds.min.y &&
           bounds.max.y <= box.max.y;
}

class PosedRings {
public:
    explicit PosedRings(const QueryCases& cases) {
        for (std::size_t i = 0; i < cases.bodies.size(); ++i) rings_.push_back(cases.corners_of(i));
    }

    /// An index that cannot stop at the first hit is asked about a short piece of the ray at a time.
    /// `each_near(from, to, visit)` calls `visit` with the bodies that may meet a piece.
    template <class EachNear>
    FirstBody first_on(const QueryRay& ray, const EachNear& each_near) const {
        constexpr double piece_length = 5 * QueryCases::radius;
        const double share = piece_length / std::sqrt(ray.by.x * ray.by.x + ray.by.y * ray.by.y);
        FirstBody first;
        for (int piece = 0; piece * share < first.time; ++piece) {
            each_near(ray.at(piece * share), ray.at(std::min((piece + 1) * share, first.time)),
                      [&](std::size_t body) { clip(ray, body, first); });
        }
        return first;
    }

private:
    /// Cuts the ray down to the inner side of each edge.
    void clip(const QueryRay& ray, std::size_t body, FirstBody& first) const {
        double enters = 0;
        double leaves = first.time;
        Point outwards;
        Point a = rings_[body].back();
        for (const Point b : rings_[body]) {
            const Point normal{b.y - a.y, a.x - b.x};
            const double height = normal.x * (ray.from.x - a.x) + normal.y * (ray.from.y - a.y);
            const double descent = -(normal.x * ray.by.x + normal.y * ray.by.y);
            if (height > leaves * descent && descent >= 0) return;
            if (descent > 0 && height > enters * descent) {
                enters = height / descent;
                outwards = normal;
            }
            if (descent < 0) leaves = std::min(leaves, height / descent);
            if (leaves < enters) return;
            a = b;
        }
        const double length = std::sqrt(outwards.x * outwards.x + outwards.y * outwards.y);
        first = {body, enters, {outwards.x / length, outwards.y / length}};
    }

    std::vector<Ring> rings_;
};

}  // namespace graze::bench
