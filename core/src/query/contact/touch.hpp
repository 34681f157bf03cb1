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
    double radius = 0;      ///< Of a convex arc.

    /// Where the shape lies in a hollow: the radius of its path along that, and the normals at the path's
    /// ends.
    double hollow_radius = 0;
    std::array<Vec, 2> hollow_ends;
};

/// How near a surface counts as touched. It is a few hundred times the error of the arithmetic.
double touch_tolerance(const LocalFrame& frame, Point at);

/// Replaces `touches` with those within the tolerance, in an order that depends on no tree.
void find_touches(const LocalFrame& frame, const Operand& a, Obstacles obstacles,
                  RecycledVector<Touch>& touches);

}  // namespace graze::contact
