#pragma once

#include "core/src/query/sweep/corner_normal.hpp"
#include "core/src/query/sweep/first_event.hpp"

namespace graze::sweep {

/// Holds an event's point on one side, where it starts, in the coordinates of a shape at this pose.
Box box_at(const Event& event, unsigned side, const Pose& pose = {});

/// The normal of all that is met at one moment. A piece has its own, but a corner may be a seam between
/// members or bodies, where the arms of them all decide.
class UnionNormal {
public:
    /// Takes in two shapes whose first event this is.
    void add(const Event& first, ShapeOperand a, ShapeOperand b);

    /// Takes in the parts of `b` that lie at the point of such an event. Beside an open boundary, the other
    /// half of a seam may be touched and never hit.
    void add_touched(const Event& first, ShapeOperand a, ShapeOperand b) { add_touched(first, {a, b}, 1); }

    /// For one of those events, which is of two points.
    Direction at(const Event& event) const;

private:
    /// Names a feature of a posed part.
    struct PosedFeature {
        const Pose* pose;
        const shape::Part* part;
        Feature::Kind kind;
        std::uint32_t index;

        static PosedFeature of(const Event& event, unsigned side);
        bool operator==(const PosedFeature&) const = default;
    };

    struct Arm {
        Vec<double> way;
        std::array<PosedFeature, 2> places;
        bool is_met;  ///< Or else only touched.
    };

    void add_touched(const Event& first, const std::array<ShapeOperand, 2>& shapes, unsigned side);
    bool has_met(const Event& event) const;
    void add_passed(const Event& first, unsigned side, PartOperand passed, bool fast_stage);
    void add(const Event& event, bool is_met);
    void add(const Arms& arms, const Event& event, bool is_met);

    /// Of the arms at the point of an event, or with none, of all.
    CornerNormal normal_of(const Event* only, Vec<double> back) const;

    RecycledVector<Arm> arms_;
};

}  // namespace graze::sweep
