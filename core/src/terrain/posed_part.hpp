#pragma once

#include "core/src/shape/prepared_shape.hpp"
#include "core/src/terrain/spans.hpp"

namespace graze::terrain {

using exact::Vec;
using exact::vec;

/// A part of a posed shape in the terrain's coordinates, in plain doubles.
class PosedPart {
public:
    PosedPart(const shape::Part& source, const Pose& of_shape, double reach_of_terrain)
        : part(source),
          pose(of_shape),
          terrain_reach(reach_of_terrain),
          approx_(exact::approx_pose(pose)),
          shifts_(exact::taxicab(approx_.shift) + terrain_reach) {
        if (!part.transform) return;
        shifts_ += exact::taxicab(part.transform->approx.shift);
        approx_ = compose(approx_, part.transform->approx);
    }

    Vec<double> place(Point point) const { return approx_.carry(vec<double>(point)); }
    Vec<double> direction(Vec<double> unit) const { return turned(unit, approx_.rotor); }

    /// A pixel's centre that is farther than this from a rounded boundary is on the same side of the true
    /// one. `reach` is at least the length of every point of that boundary, in the part's own coordinates.
    ///
    /// It is 512u of the extent. Carrying a point or a direction takes 48 (approx_pose.hpp), and finding
    /// where a row crosses the rounded boundary under 16.
    double margin(double reach) const { return exact::box_slack(shifts_ + reach); }

    /// The disc under an arc, grown by `growth` margins.
    ApproxDisc disc(const Arc& arc, double growth) const {
        return {place(arc.center), arc.radius + growth * margin(part.reach)};
    }

    const shape::Part& part;
    const Pose& pose;
    double terrain_reach;

private:
    exact::ApproxPose approx_;
    double shifts_;
};

}  // namespace graze::terrain
