// The contact of two shapes that stand still, as plain data.
#pragma once

#include <cstdint>
#include <optional>

#include <graze/pose.hpp>

namespace graze {

/// The most pairs of boxes, edges or curves that one search for a depth may look at.
inline constexpr std::uint64_t max_depth_steps = 20'000'000;

/// Which piece of a shape's boundary a point belongs to. It stays the same while a contact lasts, so a
/// solver can match contacts between frames.
struct FeatureId {
    /// Among the shape's members that are not collections, depth first. 0 if it has no collection.
    std::uint32_t member = 0;
    std::uint32_t ring = 0;  ///< Of a polygon.

    /// Edge k of a ring or chain runs from its point k to the next. A corner counts with the edge that leaves
    /// it, and the end of a chain with the last. Of a sector, 0 is the arc, 1 `from` and 2 `to`.
    std::uint32_t edge = 0;

    bool operator==(const FeatureId&) const = default;
};

/// A point on the boundary of each shape, where the shapes are now, rounded.
struct PointPair {
    Point on_a;
    Point on_b;
    FeatureId feature_a;
    FeatureId feature_b;

    bool operator==(const PointPair&) const = default;
};

/// Of two shapes that miss.
struct Separation {
    double distance = 0;
    Direction normal;  ///< A unit vector from `b` to `a`.
    PointPair points;  ///< The nearest.

    bool operator==(const Separation&) const = default;
};

/// Two points that meet once `a` has moved by `depth` along the normal.
struct ManifoldPoint {
    PointPair points;
    double depth = 0;

    bool operator==(const ManifoldPoint&) const = default;
};

/// Of two shapes that hit.
struct Penetration {
    double depth = 0;  ///< The greatest lower bound of the lengths of the translations after which they miss.
    Direction normal;  ///< The unit vector along which `a` is to move.
    PointPair points;  ///< They touch once it has.

    /// Where two convex shapes overlap along an edge, `points` is the deeper end of that stretch, and this is
    /// the other. It runs on past the exactly straight corners of a polygon that has up to 16 others.
    std::optional<ManifoldPoint> other_end;

    bool operator==(const Penetration&) const = default;
};

}  // namespace graze
