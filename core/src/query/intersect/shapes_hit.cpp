// From two shapes to the pairs of their parts.
#include "core/src/query/intersect/shapes_hit.hpp"

#include "core/src/base/compiler.hpp"
#include "core/src/query/intersect/convex_polygons.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/query/intersect/within.hpp"
#include "core/src/shape/packed.hpp"
#include "core/src/shape/recentred.hpp"
#include "core/src/shape/tree_pair.hpp"

namespace graze::intersect {
namespace {

using detail::PreparedShape;

/// Few edges cost less to test against each other than to copy.
bool gain_by_recentring(const shape::Part& a, const shape::Part& b) {
    const auto is_large = [](const shape::Part& part) {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive);
        return polygon != nullptr && polygon->points.size() > polygon->edges.tuning.threshold(16, 0);
    };
    return is_large(a) && is_large(b) && shape::are_far_out(a, b);
}

template <class Test>
GRAZE_NOINLINE bool test_recentred(const filter::Kernels& kernels, const exact::RelativePose& relative,
                                   const shape::Part& a, const shape::Part& b, const Test& of_pair) {
    Arena arena;
    const std::array<shape::Part, 2> parts = shape::recentred(relative, a, b, arena);
    const Pose none;
    const exact::RelativePose unposed(none, none, true);
    PartPair pair(kernels, unposed, parts[0], parts[1]);
    return of_pair(pair);
}

template <class Test, class Near = exact::BoxesOverlap>
GRAZE_FLATTEN bool any_part_pair(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                                 const Pose& pose_b, const Test& of_pair, Near near = {}) {
    if (a.empty() || b.empty()) return false;
    const exact::RelativePose relative(pose_a, pose_b, a.fast_stage && b.fast_stage);
    const shape::PartsOnStack of_a(a);
    const shape::PartsOnStack of_b(b);
    const auto test = [&](std::size_t part_a, std::size_t part_b) {
        const shape::Part& first = of_a->parts[part_a];
        const shape::Part& second = of_b->parts[part_b];
        if (gain_by_recentring(first, second) && relative.fast_stage) [[unlikely]]
            return test_recentred(*a.kernels, relative, first, second, of_pair);
        PartPair pair(*a.kernels, relative, first, second);
        return of_pair(pair);
    };
    if (of_a->parts.size() == 1 && of_b->parts.size() == 1) return test(0, 0);

    shape::TreePair trees(*of_a, *of_b, relative.second_in_first, relative.slack(a.reach + b.reach),
                          2 * relative.slack(0));
    return trees.any_leaves(
        [&](const auto& leaf_a, const auto& leaf_b) { return test(leaf_a.begin, leaf_b.begin); }, near);
}

/// Null unless it is one point, segment, arc or sector, with nothing removed.
const shape::Primitive* closed_figure_of(const PreparedShape& shape) {
    if (shape.layout != shape::Layout::figure) return nullptr;
    const shape::Primitive& figure = static_cast<const shape::PackedFigure&>(shape).primitive;
    const auto* sector = std::get_if<shape::PreparedSector>(&figure);
    return sector == nullptr || !sector->open.any() ? &figure : nullptr;
}

}  // namespace

/// The filter has nothing more to try for two figures or two convex polygons, and they need no list of parts.
bool parts_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b) {
    const std::array figures{closed_figure_of(a), closed_figure_of(b)};
    const std::array convex{convex_of(a.form), convex_of(b.form)};
    const bool are_figures = figures[0] != nullptr && figures[1] != nullptr;
    if (are_figures || (convex[0] != nullptr && convex[1] != nullptr)) {
        const exact::RelativePose relative(pose_a, pose_b, a.fast_stage && b.fast_stage);
        exact::PairFrame frame(relative, {nullptr, a.reach}, {nullptr, b.reach});
        return are_figures
                   ? primitives_intersect(frame, *figures[0], *figures[1])
                   : convex_polygons_meet(frame, *convex[0], *convex[1], convex[0]->open || convex[1]->open);
    }
    return any_part_pair(a, pose_a, b, pose_b, [](PartPair& pair) { return pair.hit(); });
}

bool closures_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b) {
    return any_part_pair(a, pose_a, b, pose_b, [](PartPair& pair) { return pair.closures_hit(); });
}

bool any_near_parts(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b,
                    Predicate<PartPair&> test) {
    return any_part_pair(a, pose_a, b, pose_b, test);
}

bool shapes_within(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b, const Pose& pose_b,
                   Clearance clearance) {
    const double distance = clearance.distance;
    if (distance == 0) return !clearance.strict && closures_hit(a, pose_a, b, pose_b);
    const Ties ties = clearance.strict ? Ties::none : Ties::all;
    return any_part_pair(
        a, pose_a, b, pose_b, [&](PartPair& pair) { return pair.near(distance, ties); },
        exact::BoxesWithin{distance + exact::box_slack(distance)});
}

}  // namespace graze::intersect
