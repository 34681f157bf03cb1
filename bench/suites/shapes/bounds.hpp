// Boxes around shapes, for the engines and checks that may not borrow the library's own.
#pragma once

#include <graze/geometry.hpp>

#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::bench {

using peers::RoundedTransform;

/// The smallest box, give or take rounding. That of an empty shape has min above max.
Box tight_box(const Geometry& geometry, const RoundedTransform& motion);

/// Gives a box that surely holds a shape, under any pose, in constant time.
class Bounds {
public:
    explicit Bounds(const Geometry& geometry);

    bool empty() const { return local_.min.x > local_.max.x; }

    /// Of a disc about the shape's origin.
    double radius() const { return radius_; }

    /// The shape must not be empty.
    Box under(const RoundedTransform& motion) const;
    Box under(const Pose& pose) const { return under(RoundedTransform::of(pose)); }

private:
    Box local_;
    double radius_;
};

}  // namespace graze::bench
