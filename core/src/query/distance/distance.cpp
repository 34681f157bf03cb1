// Small convex shapes that are clearly apart, or clearly hit, go by separating axes (convex_gap.hpp).
//
// For the rest, the exact test first decides whether the closed shapes hit. If not, the nearest points lie on
// their boundaries, which are segments and arcs that do not cross. A branch and bound over the tree of parts,
// and then over each polygon's tree of edges, finds the nearest two (branch_and_bound.hpp), and pieces.hpp
// measures them. Only sqrt and the four basic operations round, so the bits are the same on every machine.
//
// The cost goes by how many pairs of edges are almost as near as the nearest. A long walk adds turned boxes,
// which are tight to the second order, so an edge then meets only a few others.
#include <graze/distance.hpp>

#include <limits>
#include <tuple>

#include "core/src/base/check_poses.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/query/distance/branch_and_bound.hpp"
#include "core/src/query/distance/convex_core.hpp"
#include "core/src/query/distance/convex_gap.hpp"
#include "core/src/query/distance/parts_gap.hpp"
#include "core/src/query/distance/shapes_distance.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/intersect/within.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

using detail::PreparedShape;

/// For shapes that miss each other.
double shapes_gap(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b) {
    const exact::RelativePose relative(pose_a, pose_b, a.fast_stage && b.fast_stage);
    const gap::Scale scale(relative.distance + a.reach + b.reach);
    const exact::ApproxPose b_in_a{relative.second_in_first.rotor,
                                   scale.shrunk(relative.second_in_first.shift)};

    double least = gap::infinity;
    gap::Cutoff cutoff(relative.fast_stage);
    gap::GapFrames frames(relative);
    const shape::PartsOnStack of_a(a);
    const shape::PartsOnStack of_b(b);
    gap::NearLeaves(*of_a, *of_b, b_in_a, scale, cutoff)
        .for_each([&](const auto& leaf_a, const auto& leaf_b) {
            least = gap::parts_gap(frames, of_a->parts[leaf_a.begin], of_b->parts[leaf_b.begin], least);
            // A gap that underflows when it is shrunk may still be beaten.
            least > 0 ? cutoff.lower_to(scale.shrunk(least)) : cutoff.lower_to_beat(0);
        });
    return least;
}

/// In an order of its own, so that swapping the shapes keeps every bit. Negative for a hit.
std::optional<double> convex_distance(const gap::PosedCore& a, const gap::PosedCore& b) {
    const auto rank = [](const gap::PosedCore& each) {
        const auto& [at, turn] = each.pose;
        return std::tie(at.y, turn.p, turn.q, each.core.corners, each.core.x, each.core.y, each.core.radius);
    };
    const bool swaps = a.pose.at.x != b.pose.at.x ? b.pose.at.x < a.pose.at.x : rank(b) < rank(a);
    const std::array both{&a, &b};
    Separation found;
    if (!convex_gap(*both[swaps ? 1 : 0], *both[swaps ? 0 : 1], found)) return std::nullopt;
    return found.distance;
}

}  // namespace

double gap::shapes_distance(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                            const Pose& pose_b) {
    const std::optional<double> convex =
        convex_distance({convex_core_of(a), pose_a}, {convex_core_of(b), pose_b});
    if (convex && a.fast_stage && b.fast_stage) return std::max(*convex, 0.0);
    if (intersect::closures_hit(a, pose_a, b, pose_b)) return 0;
    if (convex) return *convex;
    // Rounding may close a gap, and 0 is kept for hits.
    return std::max(shapes_gap(a, pose_a, b, pose_b), std::numeric_limits<double>::denorm_min());
}

std::optional<double> distance(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    return in_default_float_mode([&]() -> std::optional<double> {
        check_poses(pose_a, pose_b);
        const PreparedShape& first = detail::ShapeAccess::prepared(a);
        const PreparedShape& second = detail::ShapeAccess::prepared(b);
        if (first.empty() || second.empty()) return std::nullopt;
        return gap::shapes_distance(first, pose_a, second, pose_b);
    });
}

bool within(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b, Clearance clearance) {
    return in_default_float_mode([&] {
        check_poses(pose_a, pose_b);
        validate(clearance);
        return intersect::shapes_within(detail::ShapeAccess::prepared(a), pose_a,
                                        detail::ShapeAccess::prepared(b), pose_b, clearance);
    });
}

}  // namespace graze
