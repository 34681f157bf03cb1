// The fast tests of every two kinds of form, compiled once for each instruction set.
//
// This folder is the floating-point filter, which options and comments call the *fast stage*. A test answers
// hit, miss or unsure, and is sure only beyond a proved bound on its error. It subtracts the two translations
// first and works in one shape's frame, about a point near that shape's middle, so an offset that both share
// drops out. placement.hpp bounds the error of that step.
//
// Most other bounds are derived by the compiler, which runs the formula itself on ErrorBound. The rest have
// their derivation beside them. Numbers outside the range that a bound assumes (form.hpp, placement.hpp) give
// unsure.
#pragma once

#include <graze/checked_pose.hpp>

#include "core/src/filter/filter_result.hpp"
#include "core/src/filter/placement.hpp"

namespace graze::filter {

/// The base of whatever is tested directly.
struct HasForm {
    Form form;
    double radius = 0;  ///< At least the distance of any point from the origin.
};

struct Kernels {
    using Fallback = bool (*)(const HasForm&, const Pose&, const HasForm&, const Pose&);

    /// A whole test in one call. Where it is unsure, as it is of every
    /// pose that is not valid, it hands its arguments on to the fallback. So a caller need not keep them, and
    /// can jump to it. `P` is Pose or CheckedPose.
    template <class P>
    using Direct = bool (*)(const HasForm&, const P&, const HasForm&, const P&, Fallback);

    /// For a placement that is in range. It takes no notice of volumes. The exact test may be null.
    using Placed = FilterResult (*)(const Form&, const Form&, const Placement&, ExactEdgeTest*);

    /// For `test_near` (near.hpp), with a placement whose extent and span include the distance.
    using Near = FilterResult (*)(const Form&, const Form&, const Placement&, double);

    template <class Kernel>
    using Table = std::array<std::array<Kernel, std::variant_size_v<AnyForm>>, std::variant_size_v<AnyForm>>;

    Table<Direct<Pose>> direct;
    Table<Direct<CheckedPose>> direct_checked;
    Table<Placed> placed;
    Table<Near> near;

    bool hit(const HasForm& a, const Pose& pose_a, const HasForm& b, const Pose& pose_b,
             Fallback fallback) const {
        return direct[a.form.kind()][b.form.kind()](a, pose_a, b, pose_b, fallback);
    }

    bool hit(const HasForm& a, const CheckedPose& pose_a, const HasForm& b, const CheckedPose& pose_b,
             Fallback fallback) const {
        return direct_checked[a.form.kind()][b.form.kind()](a, pose_a, b, pose_b, fallback);
    }

    FilterResult test(const Form& a, const Form& b, const Placement& placement,
                      ExactEdgeTest* exact_test = nullptr) const {
        return placed[a.kind()][b.kind()](a, b, placement, exact_test);
    }
};

/// For the best instruction set of this machine, or the one that a test has forced.
const Kernels& current_kernels();

}  // namespace graze::filter
