#pragma once

#include <algorithm>

#include "core/exact/counts.hpp"
#include "core/exact/rough_pose.hpp"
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
        exact::count(&exact::Counts::body_boxes);
        const Box box = pose.turn.q == 0 ? prepared().box : turned_box();
        return {{box.min.x + pose.at.x, box.min.y + pose.at.y},
                {box.max.x + pose.at.x, box.max.y + pose.at.y}};
    }

private:
    /// The shape lies both in its turned box, which suits a long one, and in a disc, which suits a round one.
    Box turned_box() const {
        const Box box = exact::grown(exact::RoughPose{exact::rotor_of(pose.turn)}.carry(prepared().box),
                                     exact::box_slack(prepared().reach));
        const double radius = prepared().radius;
        return {{std::max(box.min.x, -radius), std::max(box.min.y, -radius)},
                {std::min(box.max.x, radius), std::min(box.max.y, radius)}};
    }
};

inline bool may_pair(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

inline bool hit(const PosedShape& a, const PosedShape& b) {
    exact::count(&exact::Counts::pair_tests);
    return narrow::shapes_hit(a.prepared(), a.pose, b.prepared(), b.pose);
}

}  // namespace graze::world
