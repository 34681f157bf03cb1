#pragma once

#include <vector>

#include <graze/options.hpp>

#include "oracle/engines/naive/triangle.hpp"
#include "oracle/engines/naive/volume.hpp"

namespace graze::naive {

struct Polygon {
    std::vector<Line> edges;          ///< Counter-clockwise.
    std::vector<Triangle> triangles;  ///< ⌈E/2⌉ of them. If E is odd, the last shares an edge with the first.
    Point interior;
    Volume outer;
    Volume inner;
};

/// `corners` must be simple. A volume is a sector if the options ask for one or for a disc, which is a full
/// turn. Otherwise it is a rectangle.
Polygon polygon_of(Ring corners, ShapeOptions options);

bool hits(Point point, const Polygon& polygon);
bool hits(const Line& line, const Polygon& polygon);
bool hits(const Arc& arc, const Polygon& polygon);
bool hits(const Sector& sector, const Polygon& polygon);

/// `transform` carries `small`, which has no more edges than `large`, into the frame of `large`.
bool hits(const Polygon& small, const RoundedTransform& transform, const Polygon& large);

}  // namespace graze::naive
