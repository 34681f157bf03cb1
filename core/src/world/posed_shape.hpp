#pragma once

#include "core/src/base/counts.hpp"
#include "core/src/numeric/box.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/intersect/within.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze::world {

/// How far from an axis the box reaches.
inline double farthest_side(const Box& box) {
    return std::max(std::max(-box.min.x, box.max.x), std::max(-box.min.y, box.max.y));
}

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
    Box box() const { return box_at(pose.at); }

    /// The same if it stood elsewhere, with the turn that it has.
    Box box_at(Point at) const {
        exact::count(&exact::Counts::body_boxes);
        const double radius = prepared().radius;
        if (pose.turn.q == 0) return shifted(prepared().box, at);
        if (is_round() && !prepared().is_slanted) return shifted({{-radius, -radius}, {radius, radius}}, at);
        return shifted(turned_box(), at);
    }

    /// Holds every point within `margin` of the shape. With u = 2⁻⁵³, rounding takes at most u of the box's
    /// farthest side twice, in `box` and here, and u of the margin twice. It grows by 4u of each.
    Box grown_box(double margin) const {
        const Box tight = box();
        return exact::grown(tight, margin + (farthest_side(tight) + margin + exact::least_extent) * 0x1p-51);
    }

    /// Holds the shape, about `at`, once it has grown by the `box_slack` of the shape's reach.
    shape::OrientedBox oriented_box() const;

    /// Over all turns, the turned box's sides average 2/π of the box's half perimeter. If that is this many
    /// radii, the disc about the origin is hardly wider, and its box will do.
    static constexpr double round_sides = 2.8;

private:
    bool is_round() const { return exact::half_perimeter(prepared().box) >= round_sides * prepared().radius; }

    Box turned_box() const;

    static Box shifted(const Box& box, Point at) {
        return {{box.min.x + at.x, box.min.y + at.y}, {box.max.x + at.x, box.max.y + at.y}};
    }
};

inline bool may_pair(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

inline bool hit(const PosedShape& a, const PosedShape& b) {
    exact::count(&exact::Counts::pair_tests);
    return intersect::shapes_hit(a.prepared(), a.pose, b.prepared(), b.pose);
}

inline bool within(const PosedShape& a, const PosedShape& b, Clearance clearance) {
    exact::count(&exact::Counts::pair_tests);
    return intersect::shapes_within(a.prepared(), a.pose, b.prepared(), b.pose, clearance);
}

}  // namespace graze::world
