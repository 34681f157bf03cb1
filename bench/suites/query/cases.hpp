#pragma once

#include <cstdint>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::bench {

struct QueryRay {
    Point from;
    Point by;

    Point at(double time) const { return {from.x + time * by.x, from.y + time * by.y}; }
};

/// Still convex octagons, and what is asked about them.
struct QueryCases {
    /// Every body is within this distance of its `at`.
    static constexpr double radius = 1;

    struct Placed {
        std::size_t shape;
        Pose pose;
    };

    std::vector<Geometry> pool;  ///< Polygons, counter-clockwise.
    double side = 0;             ///< Of the square that holds every `at`, and has a corner at the origin.
    std::vector<Placed> bodies;
    std::vector<QueryRay> rays;  ///< None starts in a body, where the libraries differ on what it meets.
    std::vector<Box> boxes;

    /// In the world, rounded.
    Ring corners_of(std::size_t body) const;
    Box box_of(std::size_t body) const;
};

/// With `queries` rays, and as many boxes.
QueryCases query_cases(std::size_t bodies, std::size_t queries);

}  // namespace graze::bench
