#pragma once

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/local_frame.hpp"

namespace graze::contact {

/// A place where a shape all but touches an obstacle. Lengths are the world's.
struct Touch {
    std::uint32_t obstacle = 0;
    Point point;  ///< On the obstacle.
    Vec normal;
    double gap = 0;

    /// Near an end of a straight face, the unit vector along it and the distance from that end. Else zero.
    Vec inward;
    double from_end = 0;

    bool is_sure = false;      ///< Whether the shapes surely hit just behind it.
    bool is_open = false;      ///< Whether the gap may be 0.
    bool is_far_side = false;  ///< Whether the normal leads through the obstacle. A Walker finds that out.
    bool is_convex_arc = false;
    bool is_blunt = false;  ///< Whether all places within the tolerance have about this normal.

    /// Of the shape's path along an arc, and else 0. It is negative along a concave one.
    double radius = 0;
    std::array<Vec, 2> end_normals;  ///< At the ends of that path.

    bool is_concave() const { return radius < 0; }
};

/// How near a surface counts as touched. It is a few hundred times the error of the arithmetic.
double touch_tolerance(const LocalFrame& frame, Point at);

/// Replaces `touches` with those within the tolerance, in an order that depends on no tree.
void find_touches(const LocalFrame& frame, const Operand& a, Obstacles obstacles,
                  RecycledVector<Touch>& touches);

}  // namespace graze::contact
