#pragma once

#include "oracle/engines/naive/sector.hpp"

namespace graze::naive {

/// Two neighbouring edges of a polygon, and the chord that closes them.
struct Triangle {
    Line first;
    Line second;
    Point incentre;
};

Triangle triangle_of(const Line& first, const Line& second);
Triangle carried(const Triangle& triangle, const RoundedTransform& transform);

bool hits(Point point, const Triangle& triangle);
bool hits(const Triangle& triangle, const Sector& sector);

/// Never the chords.
bool edges_meet(const Triangle& a, const Triangle& b);

}  // namespace graze::naive
