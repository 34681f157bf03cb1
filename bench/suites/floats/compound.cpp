#include "bench/suites/floats/compound.hpp"

#include <algorithm>

#include "bench/suites/shapes/bounds.hpp"
#include "core/src/numeric/box.hpp"

namespace graze::bench::floats {
namespace {

struct Subtree {
    Compound::Child top;
    Box box;
};

OrientedBox<float> upright(const Box& box) {
    const auto [x, y] = exact::middle_of(box);
    const auto [half_x, half_y] = exact::half_of(box);
    return {rounded(x, y), {1, 0}, rounded(half_x, half_y)};
}

Box around(std::span<const Subtree> subtrees) {
    Box all = subtrees.front().box;
    for (const Subtree& subtree : subtrees) all = exact::merged(all, subtree.box);
    return all;
}

Subtree add_node(std::span<Subtree> parts, std::vector<Compound::Node>& nodes);

/// Cuts the parts into so many groups, each time across the longer side.
void split(std::span<Subtree> parts, std::size_t groups, std::vector<Subtree>& children,
           std::vector<Compound::Node>& nodes) {
    if (groups == 1) return children.push_back(add_node(parts, nodes));
    const auto [half_x, half_y] = exact::half_of(around(parts));
    const auto place = [is_wide = half_x > half_y](const Subtree& part) {
        const auto middle = exact::middle_of(part.box);
        return is_wide ? middle.x : middle.y;
    };
    const std::size_t left = parts.size() * (groups / 2) / groups;
    std::ranges::nth_element(parts, parts.begin() + static_cast<std::ptrdiff_t>(left), {}, place);
    split(parts.first(left), groups / 2, children, nodes);
    split(parts.subspan(left), groups - groups / 2, children, nodes);
}

Subtree add_node(std::span<Subtree> parts, std::vector<Compound::Node>& nodes) {
    if (parts.size() == 1) return parts.front();
    std::vector<Subtree> children;
    split(parts, std::min<std::size_t>(parts.size(), lane_count), children, nodes);
    Compound::Node& node = nodes.emplace_back();
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        set_lane(node, lane, lane < children.size() ? upright(children[lane].box) : nowhere);
        if (lane < children.size()) node.children[lane] = children[lane].top;
    }
    return {{static_cast<std::uint32_t>(nodes.size() - 1)}, around(children)};
}

}  // namespace

Compound::Compound(const Geometry& geometry) {
    const auto* collection = std::get_if<Collection>(&geometry);
    std::vector<Subtree> leaves;
    for (const auto& [shape, pose] :
         collection != nullptr ? collection->members : std::vector{Placed{geometry}}) {
        leaves.push_back(
            {{static_cast<std::uint32_t>(parts.size()), true}, tight_box(shape, RoundedTransform::of(pose))});
        parts.push_back({shape_of(shape).value(), transform_of(pose)});
    }
    const Subtree all = add_node(leaves, nodes);
    root = all.top;
    box = upright(all.box);
}

}  // namespace graze::bench::floats
