// The fast tests of every two kinds of form, compiled once for each instruction set.
#pragma once

#include "core/fast/placement.hpp"
#include "core/fast/verdict.hpp"

namespace graze::fast {

struct Kernels {
    /// A whole test in one call, for forms that take constant time. It answers `miss`, `hit` or `unsure`, and
    /// is never sure of a pose that is not valid.
    using Direct = Verdict (*)(const Form&, const Pose&, const Form&, const Pose&);

    /// For a placement that is in range. It takes no notice of volumes. The referee may be null.
    using Placed = Verdict (*)(const Form&, const Form&, const Placement&, Referee*);

    template <class Kernel>
    using Table = std::array<std::array<Kernel, std::variant_size_v<Figure>>, std::variant_size_v<Figure>>;

    Table<Direct> direct;
    Table<Placed> placed;

    Verdict test(const Form& a, const Pose& pose_a, const Form& b, const Pose& pose_b) const {
        return direct[a.kind()][b.kind()](a, pose_a, b, pose_b);
    }

    Verdict test(const Form& a, const Form& b, const Placement& placement, Referee* referee = nullptr) const {
        return placed[a.kind()][b.kind()](a, b, placement, referee);
    }
};

/// For the best instruction set of this machine, or the one that a test has forced.
const Kernels& current_kernels();

}  // namespace graze::fast
