// The boxes by which the convolution culls.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "core/src/base/overloaded.hpp"
#include "core/src/query/contact/direction_cone.hpp"
#include "core/src/query/contact/piece.hpp"
#include "core/src/query/distance/branch_and_bound.hpp"

namespace graze::contact {

using gap::Node;

/// A node of a polygon's tree, or all of any other part, and a box along the part's axes that holds its core.
struct Branch {
    const Node* node = nullptr;
    Vec middle;
    Vec half;
    std::optional<DirectionCone> cone;

    double width() const { return half.x + half.y; }
};

using Branches = std::array<Branch, 2>;

/// Half the sides of a turned box's box.
inline Vec turned_half(Vec half, Vec rotor) {
    return {std::abs(rotor.x) * half.x + std::abs(rotor.y) * half.y,
            std::abs(rotor.y) * half.x + std::abs(rotor.x) * half.y};
}

/// A placed part, and the tree of its edges if it has one.
struct PartTree {
    explicit PartTree(const PlacedPart& part)
        : placed(part), polygon(std::get_if<shape::PreparedPolygon>(&part.part->primitive)) {
        if (polygon != nullptr && is_negligible(part, *polygon)) polygon = nullptr;
    }

    Branch root() const {
        static constexpr Node whole_part;
        if (polygon != nullptr) return branch(polygon->edges.root());
        const Overloaded bounds{
            [](Point /*anchor*/) { return Box{}; },
            [](const Segment& segment) {
                return exact::box_around(
                    {}, point(exact::vec<double>(segment.b) - exact::vec<double>(segment.a)));
            },
            [](const shape::PreparedArc& arc) { return exact::grown({}, arc.source.radius); },
            [](const shape::PreparedSector& sector) { return exact::grown({}, sector.arc.source.radius); },
            [](const shape::PreparedPolygon& /*negligible*/) { return Box{}; }};
        return about_anchor(whole_part, std::visit(bounds, placed.part->primitive));
    }

    Branch branch(const Node& node) const {
        return about_anchor(node, {point(exact::vec<double>(node.box.min) - placed.anchor),
                                   point(exact::vec<double>(node.box.max) - placed.anchor)});
    }

    Branch about_anchor(const Node& node, const Box& box) const {
        const Box shrunk = placed.scale.shrunk(box);
        return {&node, placed.pose.carry(exact::middle_of(shrunk)), exact::half_of(shrunk)};
    }

    bool has_branches() const { return polygon != nullptr && !polygon->edges.root().is_leaf(); }

    PlacedPart placed;
    const shape::PreparedPolygon* polygon;
};

/// The corners of a leaf of a polygon's tree, turned.
struct LeafCorners {
    LeafCorners(const PartTree& part, const Node& leaf, Vec rotor) : count(leaf.end - leaf.begin + 1) {
        const PlacedPart placed{part.placed.part, part.placed.scale, part.placed.anchor,
                                compose({rotor}, part.placed.pose)};
        for (std::uint32_t i = 0; i < count; ++i) {
            points[i] = placed.carry(part.polygon->points[leaf.begin + i]);
            least_x = std::min(least_x, points[i].x);
        }
    }

    /// The least and greatest y of its edges, up to an x.
    std::pair<double, double> span_left_of(double x) const {
        std::pair span{gap::infinity, -gap::infinity};
        const auto add = [&](double y) { span = {std::min(span.first, y), std::max(span.second, y)}; };
        for (std::uint32_t i = 0; i < count; ++i) {
            if (points[i].x <= x) add(points[i].y);
            if (i == 0 || (points[i].x <= x) == (points[i - 1].x <= x)) continue;
            const Vec edge = points[i] - points[i - 1];
            add(points[i - 1].y + edge.y * ((x - points[i - 1].x) / edge.x));
        }
        return span;
    }

    std::array<Vec, shape::PreparedPolygon::most_leaf_edges + 1> points;
    std::uint32_t count;
    double least_x = gap::infinity;
};

}  // namespace graze::contact
