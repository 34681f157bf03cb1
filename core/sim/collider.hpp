// All that a simulation asks the library about two outlines.
//
// Parts are tested in skins, a little larger than they are, so that they stay apart when their places are
// rounded. Subtrees come in coordinates about one of the two bodies, and `direction` is the unit vector along
// which `a` moves relative to `b`.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <graze/shape.hpp>

#include "core/sim/pair_traversal.hpp"

namespace graze::sim {

/// Where to bounce.
struct Impact {
    double distance = 0;
    Point normal;  ///< From `b` to `a`.
};

class Collider {
public:
    /// The radius and the gap add up to about 1. All parts are of bodies of one radius.
    explicit Collider(double gap) : gap_(gap) {}

    /// No skin, and no rounding, takes two parts this far beyond their bounds.
    [[nodiscard]] double slack() const { return 8 * gap_; }

    /// The first impact before `until`. The parts that meet are between a quarter of a gap and two gaps apart
    /// there.
    std::optional<Impact> first_impact(const Subtree& a, const Subtree& b, Point direction, double until);

    /// A part of `b` that is within about a gap of `a`.
    std::optional<Part> obstacle(const Subtree& a, const Subtree& b);

    /// A positive distance before which `b` surely remains an obstacle, unless only by a few gaps.
    double distance_to_clear(const Part& a, const Part& b, Point direction);

private:
    /// Bodies stop before their outer skins touch. After a graze, rounding may leave those touching, so that
    /// a sweep has no normal to give: the next skin then serves.
    enum Skin { inner, middle, outer, blocking, clearing, skin_count };

    std::optional<Impact> impact_of_parts(const Part& a, const Part& b, Point direction, double from);
    double verified(double distance, const Part& a, const Part& b, Point direction, Skin skin);
    bool touch(const Part& a, const Part& b, Skin skin);
    const Shape& shape_of(const Part& part, Skin skin);

    double gap_;
    /// By figure and skin, and then by depth. Made when first needed, and shared by all bodies.
    std::array<std::array<std::vector<std::optional<Shape>>, skin_count>, figure_count> shapes_;
};

}  // namespace graze::sim
