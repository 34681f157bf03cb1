#pragma once

#include "core/narrow/shapes_hit.hpp"
#include "core/prepare/prepare.hpp"

namespace graze::world {

/// A shape at a valid pose.
struct PosedShape {
    Shape shape;
    Pose pose;
    Filter filter;

    const detail::PreparedShape& prepared() const { return detail::ShapeAccess::prepared(shape); }

    /// For a shape that is not empty. The boxes of two shapes that hit always overlap.
    ///
    /// Adding `at` needs no margin: rounding is monotone, so ends that were in order stay so. Shapes far from
    /// the origin thus keep tight boxes.
    Box box() const {
        Box box = prepared().tree.root().box;
        if (pose.turn.q != 0) {
            box = exact::grown(exact::RoughPose{exact::rotor_of(pose.turn)}.carry(box),
                               exact::box_slack(prepared().reach));
        }
        return {{box.min.x + pose.at.x, box.min.y + pose.at.y},
                {box.max.x + pose.at.x, box.max.y + pose.at.y}};
    }
};

inline bool pair_up(const PosedShape& a, const PosedShape& b) {
    const bool allowed = (a.filter.layer & b.filter.mask) != 0 && (b.filter.layer & a.filter.mask) != 0;
    return allowed && narrow::shapes_hit(a.prepared(), a.pose, b.prepared(), b.pose);
}

}  // namespace graze::world
