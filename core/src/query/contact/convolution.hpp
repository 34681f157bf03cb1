#pragma once

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/curve.hpp"
#include "core/src/query/contact/search_grid.hpp"
#include "core/src/query/contact/step_budget.hpp"

namespace graze::contact {

/// What is added to the shapes where they are open.
enum class Closure : std::uint8_t {
    none,
    true_closure,  ///< The boundary of their interior.
    every_edge,    ///< Also the edges with no interior beside them. Distances go by this.
};

/// Finds the curves of two shapes' convolution: those of each two pieces that have opposite normals.
struct Convolution {
    const LocalFrame& frame;
    const Operand& a;
    Obstacles obstacles;
    StepBudget& budget;
    Closure closure = Closure::none;

    /// Whether to give the arc of no radius where two corners touch. It adds normals, and no translation.
    bool sharp_corners = false;

    /// Replaces `curves` with those that come within this distance of no translation, in the frame's units.
    /// With a grid, it clears cells of that, and may leave out the curves that meet none of the rest.
    void find_within(double range, RecycledVector<Curve>& curves, SearchGrid* grid = nullptr) const;

    /// Among many obstacles it does so even without the fast stage, or each candidate would cost them all.
    bool culls() const { return a.shape->fast_stage || obstacles.size() > 16; }

    /// The points that touch at a site of a curve, before `a` is translated by this much.
    PointPair points_at(const Curve& curve, const CurvePoint& on_curve, Vec translation) const;

    /// Null if nothing is left of it.
    const shape::Part* part_of(const Operand& operand, std::uint32_t index) const;
};

}  // namespace graze::contact
