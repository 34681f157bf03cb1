#include "fuzz/properties/shape_invariants.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <graze/contact.hpp>
#include <graze/distance.hpp>
#include <graze/hit.hpp>
#include <graze/sweep.hpp>

#include "core/src/base/validate.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/shape/source.hpp"
#include "fuzz/input/boxes.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

using detail::ShapeAccess;

/// Without the fast stage, the work is quadratic.
constexpr std::size_t most_points_for_two_stages = 16;

/// The shape has no point around its box, and comes near each side.
bool is_bounded_closely(const Shape& shape, const std::optional<Box>& box, const Pose& pose, double size) {
    if (!box) return !distance(shape, pose, Point{}, {});
    const Box around{{box->min.x - size, box->min.y - size}, {box->max.x + size, box->max.y + size}};
    if (!in_range(around.min) || !in_range(around.max)) return true;
    const Ring corners = ring_of(*box);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side{corners[i], corners[(i + 1) % corners.size()]};
        if (!within(shape, pose, side, {}, {std::max(1e-12 * size, 0x1p-1000)})) return false;
    }
    return !hits(shape, pose, Polygon{{ring_of(around), corners}, true}, {});
}

void require_one_answer(bool is_same) {
    require(is_same, "law-fast-stage", "The answer changes when only one shape has the fast stage.");
}

/// Two discs of radius 1/64 on a circle of radius 1 meet about as they do on a line. At whole degrees, none
/// of them only grazes.
void check_straightened(double from, double to, double swept) {
    const Point pivot{3, -2};
    const Shape disc = Circle{{1, 0}, 1.0 / 64};
    const Pose pose_a = Pose::degrees(pivot, from);
    const Pose pose_b = Pose::degrees(pivot, to);
    const Swing swing = Swing::degrees(pivot, swept);
    const std::optional<Contact> exact = first_contact(disc, pose_a, swing, disc, pose_b);
    const std::optional<Contact> rough = straightened_arc_contact(disc, pose_a, swing, disc, pose_b);
    const auto gap = [](const auto& one, const auto& other) {
        return std::hypot(one->x - other->x, one->y - other->y);
    };
    const auto are_near = [&] {
        if (exact->time == 0) return rough->time == 0;
        return std::abs((rough->time - exact->time) * swept) < 1e-3 &&
               gap(rough->point, exact->point) < 1e-3 && gap(rough->normal, exact->normal) < 0.02;
    };
    const auto hits_at_pivot = [&](double radius) {
        return straightened_arc_contact(Circle{{}, radius}, pose_a, swing, disc, pose_b).has_value();
    };
    require((exact ? rough && are_near() : !rough) && hits_at_pivot(1) && !hits_at_pivot(0.9),
            "sweep-straightened", "`straightened_arc_contact` is far from the truth on two small discs.");
}

}  // namespace

void check_shapes(PairCase pair, Tuning tuning) {
    const Shape a = ShapeAccess::prepare(pair.a.geometry, {});
    const Pose& pose_a = pair.a.pose;
    const Pose& pose_b = pair.b.pose;
    const double size = Numbers(pair.a).size();
    require(is_bounded_closely(a, a.bounds(pose_a), pose_a, size), "shape-bounds",
            "`bounds` cuts off a part of the shape, or is larger than rounding explains.");
    const Shape recorded = shape::source_of(ShapeAccess::prepared(a));
    // A chain that is one point is written as a segment, whose buffer is bounded as a disc.
    require(recorded.bounds() == a.bounds() || is_bounded_closely(a, recorded.bounds(pose_a), pose_a, size),
            "shape-source", "What a recording would write of a shape has other bounds.");
    if (tuning.fast_stage || Numbers(pair).points.size() > most_points_for_two_stages) return;

    const Shape b = ShapeAccess::prepare(pair.b.geometry, {});
    const Shape plain_b = ShapeAccess::prepare(pair.b.geometry, tuning);
    require_one_answer(distance(a, pose_a, b, pose_b) == distance(a, pose_a, plain_b, pose_b) &&
                       separation(a, pose_a, b, pose_b) == separation(a, pose_a, plain_b, pose_b));
    require(hits(a, pose_a, b, pose_b) || free_position(a, pose_a, b, pose_b) == pose_a.at, "shape-free",
            "`free_position` moves a shape that hits nothing.");
}

void check_shapes(SweepCase sweep, Tuning tuning) {
    const Numbers numbers(sweep);
    if (const auto* swing = std::get_if<Swing>(&sweep.motion)) {
        const auto whole_degrees = [](double x, double y) {
            return std::round(std::atan2(y, x) * 180 / std::numbers::pi);
        };
        const Point first = *numbers.points.front();
        check_straightened(whole_degrees(first.x, first.y), whole_degrees(swing->about.x, swing->about.y),
                           2 * whole_degrees(swing->turn.p, swing->turn.q));
    }
    if (tuning.fast_stage || numbers.points.size() > most_points_for_two_stages) return;

    const auto contact_with = [&](Tuning of_b) {
        return first_contact(ShapeAccess::prepare(sweep.a.geometry, {}), sweep.a.pose, sweep.motion,
                             ShapeAccess::prepare(sweep.b.geometry, of_b), sweep.b.pose);
    };
    require_one_answer(contact_with({}) == contact_with(tuning));
}

}  // namespace graze::fuzz
