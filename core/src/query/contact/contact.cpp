#include <graze/contact.hpp>

#include <limits>

#include "core/src/base/check_poses.hpp"
#include "core/src/base/compiler.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/query/contact/convex.hpp"
#include "core/src/query/contact/nearest.hpp"
#include "core/src/query/contact/overlap.hpp"
#include "core/src/query/contact/start_contact.hpp"
#include "core/src/query/distance/convex_core.hpp"
#include "core/src/query/distance/convex_gap.hpp"
#include "core/src/query/distance/shapes_distance.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

using contact::Operand;
using detail::PreparedShape;
using detail::ShapeAccess;

/// Two shapes at valid poses.
class PosedPair {
public:
    PosedPair(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b)
        : a_(a), b_(b), pose_a_(pose_a), pose_b_(pose_b) {}

    std::optional<Penetration> penetration() const {
        std::optional<Penetration> found(std::in_place);
        const double error = contact::convex_contact(a_, pose_a_, b_, pose_b_, *found);
        if (!hit(found->depth, error)) {
            found.reset();
        } else if (error == 0) {
            *found = overlap().penetration;
        } else {
            found->depth = std::max(found->depth, 0.0);
            name_edges(found->points);
            if (found->other_end) name_edges(found->other_end->points);
        }
        return found;
    }

    std::optional<Separation> separation() const {
        const gap::PosedCore a{gap::convex_core_of(a_), pose_a_};
        const gap::PosedCore b{gap::convex_core_of(b_), pose_b_};
        std::optional<Separation> found(std::in_place);
        // The clipper takes a disc for less.
        if (a.core.corners < 2 || b.core.corners < 2 || !convex_gap(a, b, *found)) {
            found = clipped_separation();
        } else if (a_.fast_stage && b_.fast_stage ? found->distance < 0 : exact_hit()) {
            found.reset();
        } else {
            name_edges(found->points);
        }
        return found;
    }

    Point free_position() const {
        Penetration convex;
        const double error = contact::convex_contact(a_, pose_a_, b_, pose_b_, convex);
        if (!hit(convex.depth, error)) return pose_a_.at;
        const auto normal = exact::vec<double>(convex.normal);
        const contact::Overlap way_out =
            error > 0 ? contact::Overlap{convex, normal * convex.depth, normal * (16 * error)} : overlap();
        return way_out.free_position(pose_a_.at, [&](Point at) {
            return !intersect::shapes_hit(a_, {at, pose_a_.turn}, b_, pose_b_);
        });
    }

private:
    /// A depth with an error of 0 is unknown.
    bool hit(double depth, double error) const {
        if (error > 0 && std::abs(depth) > error && a_.fast_stage && b_.fast_stage) return depth > 0;
        return exact_hit();
    }

    /// For points that were found on the convex cores.
    void name_edges(PointPair& points) const {
        if (gap::convex_core_of(a_).spans_edges)
            points.feature_a = gap::edge_at(a_, pose_a_, points.feature_a, points.on_a);
        if (gap::convex_core_of(b_).spans_edges)
            points.feature_b = gap::edge_at(b_, pose_b_, points.feature_b, points.on_b);
    }

    GRAZE_NOINLINE bool exact_hit() const { return intersect::shapes_hit(a_, pose_a_, b_, pose_b_); }

    /// Where convex shapes all but touch, the normal is the way out of their closures.
    std::optional<Separation> clipped_separation() const {
        Penetration convex;
        const double error = contact::convex_contact(a_, pose_a_, b_, pose_b_, convex);
        if (hit(convex.depth, error) || a_.empty() || b_.empty()) return std::nullopt;
        if (error == 0) return any_separation();
        const bool touch = -convex.depth <= error && intersect::closures_hit(a_, pose_a_, b_, pose_b_);
        const double distance = std::max(-convex.depth, std::numeric_limits<double>::denorm_min());
        name_edges(convex.points);
        return Separation{touch ? 0 : distance, convex.normal, convex.points};
    }

    GRAZE_NOINLINE Separation any_separation() const {
        const Operand b{&b_, pose_b_};
        return contact::separation_at({&a_, pose_a_}, {&b, 1},
                                      gap::shapes_distance(a_, pose_a_, b_, pose_b_));
    }

    GRAZE_NOINLINE contact::Overlap overlap() const {
        const Operand b{&b_, pose_b_};
        return contact::overlap_of({&a_, pose_a_}, {&b, 1});
    }

    const PreparedShape& a_;
    const PreparedShape& b_;
    const Pose& pose_a_;
    const Pose& pose_b_;
};

template <auto Query>
auto checked_query(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    const auto query = [](const Shape& first, const Pose& first_pose, const Shape& second,
                          const Pose& second_pose) {
        check_poses(first_pose, second_pose);
        return (
            PosedPair(ShapeAccess::prepared(first), first_pose, ShapeAccess::prepared(second), second_pose).*
            Query)();
    };
    return in_default_float_mode(query, a, pose_a, b, pose_b);
}

Contact contact_against_one(const Operand& a, const Operand& b) {
    // Whether these hit or only touch, that is their contact.
    if (Penetration convex; contact::convex_contact(*a.shape, a.pose, *b.shape, b.pose, convex) > 0)
        return {0, convex.points.on_b, convex.normal};
    const PosedPair pair(*a.shape, a.pose, *b.shape, b.pose);
    if (const std::optional<Penetration> deep = pair.penetration())
        return {0, deep->points.on_b, deep->normal};
    const Separation touch = *pair.separation();
    return {0, touch.points.on_b, touch.normal};
}

Contact contact_against_many(const Operand& a, contact::Obstacles obstacles) {
    if (contact::hits_any(a, obstacles)) {
        const Penetration deep = contact::overlap_of(a, obstacles).penetration;
        return {0, deep.points.on_b, deep.normal};
    }
    const Separation touch = contact::separation_at(a, obstacles, 0);
    return {0, touch.points.on_b, touch.normal};
}

}  // namespace

GRAZE_FLATTEN std::optional<Separation> separation(const Shape& a, const Pose& pose_a, const Shape& b,
                                                   const Pose& pose_b) {
    return checked_query<&PosedPair::separation>(a, pose_a, b, pose_b);
}

GRAZE_FLATTEN std::optional<Penetration> penetration(const Shape& a, const Pose& pose_a, const Shape& b,
                                                     const Pose& pose_b) {
    return checked_query<&PosedPair::penetration>(a, pose_a, b, pose_b);
}

Point free_position(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    return checked_query<&PosedPair::free_position>(a, pose_a, b, pose_b);
}

Contact contact::start_contact(const Operand& a, Obstacles obstacles) {
    try {
        return obstacles.size() == 1 ? contact_against_one(a, obstacles.front())
                                     : contact_against_many(a, obstacles);
    } catch (const TooDeep&) {
        return {};  // That it hits, and when, is still worth telling.
    }
}

}  // namespace graze
