// Two curves are tested by solving their equations, and checking each solution against their ranges and
// inequalities.
#pragma once

#include "oracle/engines/naive/plane.hpp"

namespace graze::naive {

/// A segment, as y = mx + c with ranges for x and y.
struct Line {
    Line(Point start, Point end);

    Point a;
    Point b;
    double m;
    double c;
    Box range;
};

/// The points of a circle that are to the left of `from` and to the right of `to`. A full turn has neither
/// inequality.
struct Arc {
    Point center;
    double radius = 0;
    Point from;
    Point to;
    bool is_full = false;
};

Arc arc_between(Point center, double radius, Point from, Point to);
Arc circle(Point center, double radius);

Line carried(const Line& line, const RoundedTransform& transform);
Arc carried(const Arc& arc, const RoundedTransform& transform);

Point midpoint(const Line& line);
Point midpoint(const Arc& arc);

/// Whether a point that is known to be on the circle satisfies the arc's inequalities.
bool spans(const Arc& arc, Point point);

bool hits(Point a, Point b);
bool hits(Point point, const Line& line);
bool hits(Point point, const Arc& arc);
bool hits(const Line& first, const Line& second);
bool hits(const Line& line, const Arc& arc);
bool hits(const Arc& first, const Arc& second);

inline bool hits(const Arc& arc, const Line& line) { return hits(line, arc); }

}  // namespace graze::naive
