#pragma once

#include "core/src/numeric/approx_pose.hpp"
#include "core/src/numeric/bounded.hpp"
#include "core/src/numeric/exact.hpp"
#include "core/src/numeric/expansion.hpp"
#include "core/src/numeric/transform.hpp"

namespace graze::exact {

/// Where a member of a collection lies in the whole shape: all the poses above it, composed for each stage.
struct PartTransform {
    ApproxPose approx;
    Transform<Bounded> bounded;
    Transform<Exact> exact;
};

/// The part transform of a member with this pose, in a collection that lies at `outer`.
inline PartTransform nested(const PartTransform& outer, const Pose& pose) {
    const Transform<Exact> exact = compose(outer.exact, transform<Exact>(pose));
    // Rounded once from the exact value, so that its error does not grow with the depth of nesting.
    const auto rounded = [&](const Vec<Exact>& a) {
        return Vec<double>{quotient(a.x, exact.scale), quotient(a.y, exact.scale)};
    };
    return {{rounded(exact.rotor), rounded(exact.shift)},
            compose(outer.bounded, transform<Bounded>(pose)),
            exact};
}

}  // namespace graze::exact
