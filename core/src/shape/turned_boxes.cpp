// Errors are in units of u = 2⁻⁵³ of a box's reach. An axis is off by at most 5, and by 46 once carried
// (approx_pose.hpp), so seeing a box along another's axes moves a corner by less than 150.
#include "core/src/shape/turned_boxes.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace graze::shape {
namespace {

using Vector = exact::Vec<double>;

/// At least the length of any of its points.
double reach_of(const TurnedBox& box) { return exact::taxicab(box.center) + exact::taxicab(box.half); }

/// A vector's length, less a rounding or two. Where squares would vanish, its larger coordinate serves.
double least_length(Vector a) {
    return std::max(a.x, a.y) > 0x1p-500 ? std::sqrt(squared_length(a)) : std::max(a.x, a.y);
}

Vector axis_along(Vector way) { return way == Vector{} ? Vector{1, 0} : exact::unit_vector({way.x, way.y}); }

/// The box around it in the coordinates of an axis.
Box seen_along(const TurnedBox& box, Vector axis) {
    const exact::ApproxPose pose{turned(box.axis, conjugate(axis)), turned(box.center, conjugate(axis))};
    const Vector lean{std::abs(pose.rotor.x), std::abs(pose.rotor.y)};
    const Vector half{dot(lean, box.half), lean.y * box.half.x + lean.x * box.half.y};
    return {point(pose.shift - half), point(pose.shift + half)};
}

TurnedBox widened(TurnedBox box, double margin) {
    box.half = box.half + Vector{margin, margin};
    return box;
}

/// The box around some others, along whichever of the axes gives the least area.
TurnedBox box_around(std::span<const TurnedBox> boxes, std::span<const Vector> axes) {
    exact::count_steps(4 * boxes.size() * axes.size());
    double reach = 0;
    for (const TurnedBox& box : boxes) reach = std::max(reach, reach_of(box));
    const double slack = exact::box_slack(reach);
    const auto area = [&](const TurnedBox& box) { return box.half.x / slack * box.half.y; };
    std::optional<TurnedBox> best;
    for (const Vector axis : axes) {
        Box extent = seen_along(boxes.front(), axis);
        for (const TurnedBox& box : boxes.subspan(1)) extent = exact::merged(extent, seen_along(box, axis));
        const TurnedBox box =
            widened({turned(exact::middle_of(extent), axis), axis, exact::half_of(extent)}, slack);
        if (!best || area(box) < area(*best)) best = box;
    }
    return *best;
}

/// Along their chord or their longest edge.
TurnedBox box_of_edges(const PreparedPolygon& polygon, const BoxTree::Node& leaf) {
    std::array<TurnedBox, PreparedPolygon::most_leaf_edges + 1> corners;
    const std::size_t edges = leaf.end - leaf.begin;
    Vector longest;
    for (std::size_t i = 0; i <= edges; ++i) {
        corners[i].center = exact::vec<double>(polygon.points[leaf.begin + i]);
        const Vector edge = corners[i].center - corners[std::max<std::size_t>(i, 1) - 1].center;
        if (exact::taxicab(edge) > exact::taxicab(longest)) longest = edge;
    }
    const std::array axes{axis_along(corners[edges].center - corners[0].center), axis_along(longest)};
    return box_around(std::span(corners).first(edges + 1), axes);
}

/// A distance between two parts is rounded in proportion to their reaches, so the box has 2048u of that to
/// spare.
TurnedBox box_of_part(const Part& part, const Box& in_shape) {
    TurnedBox box;
    if (const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive)) {
        box = turned_box(*polygon, polygon->edges.root());
    } else if (const auto* segment = std::get_if<Segment>(&part.primitive)) {
        box = box_along(exact::vec<double>(segment->a), exact::vec<double>(segment->b));
    } else {
        return widened({exact::middle_of(in_shape), {1, 0}, exact::half_of(in_shape)},
                       4 * exact::box_slack(part.reach));
    }
    return widened(part.transform ? box.carried(part.transform->approx) : box,
                   part.approx_offset() + 4 * exact::box_slack(part.reach));
}

/// A node comes after its children. It lies along one of them, or along the way from one to the other.
std::vector<TurnedBox> boxes_of(const BoxTree& tree, const auto& of_leaf) {
    std::vector<TurnedBox> boxes;
    boxes.reserve(tree.nodes().size());
    for (const BoxTree::Node& node : tree.nodes()) {
        if (node.is_leaf()) {
            boxes.push_back(of_leaf(node));
            continue;
        }
        const std::array children{boxes[node.left], boxes[node.right]};
        const std::array axes{children[0].axis, children[1].axis,
                              axis_along(children[1].center - children[0].center)};
        boxes.push_back(box_around(children, axes));
    }
    return boxes;
}

/// A tree of one leaf may lie on the stack, so it keeps nothing.
TurnedBox box_of_node(const BoxTree& tree, const BoxTree::Node& node, const auto& of_leaf) {
    if (tree.root().is_leaf()) return of_leaf(node);
    return tree.turned.get([&] { return boxes_of(tree, of_leaf); })[tree.id_of(node)];
}

}  // namespace

TurnedBox turned_box(const PreparedPolygon& polygon, const BoxTree::Node& node) {
    return box_of_node(polygon.edges, node,
                       [&](const BoxTree::Node& leaf) { return box_of_edges(polygon, leaf); });
}

TurnedBox turned_box(const PartList& list, const BoxTree::Node& node) {
    return box_of_node(list.tree, node, [&](const BoxTree::Node& leaf) {
        return box_of_part(list.parts[leaf.begin], leaf.box);
    });
}

TurnedBox box_along(Vector a, Vector b) {
    const Vector axis = axis_along(b - a);
    return {(a + b) * 0.5, axis, {dot(b - a, axis) * 0.5, 0}};
}

double least_gap(const TurnedBox& a, const TurnedBox& b, double slack) {
    exact::count(&exact::Counts::boxes);
    const auto along_axes_of = [](const TurnedBox& own, const TurnedBox& other) {
        const Box seen = seen_along({other.center - own.center, other.axis, other.half}, own.axis);
        return least_length({std::max(0.0, std::max(seen.min.x, -seen.max.x) - own.half.x),
                             std::max(0.0, std::max(seen.min.y, -seen.max.y) - own.half.y)});
    };
    return std::max(along_axes_of(a, b), along_axes_of(b, a)) -
           (slack + 4 * exact::box_slack(reach_of(a) + reach_of(b)));
}

}  // namespace graze::shape
