// The edges of a polygon under a hierarchy of boxes that lie along them, laid out for vectors.
//
// It is kept beside shape::BoxTree, which holds the same edges, because the filter needs eight tight float
// boxes in one vector, and has it only for polygons in its range. The BoxTree holds exact doubles of any
// size.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/src/base/arena.hpp"
#include "core/src/base/compiler.hpp"
#include "core/src/base/tuning.hpp"
#include "core/src/numeric/approx_pose.hpp"

namespace graze::filter {

using Vector = exact::Vec<double>;

/// The children of a node, and the edges of a leaf.
inline constexpr std::size_t fanout = 8;
using Floats = std::array<float, fanout>;
using Doubles = std::array<double, fanout>;

/// Holds its edges but for rounding: each number is the nearest float to that of a box that does. No side of
/// it is farther from the anchor than the polygon's size.
struct OrientedBox {
    exact::Vec<float> center;
    exact::Vec<float> axis;  ///< A unit vector.
    float along = 0;         ///< Half the length.
    float across = 0;        ///< Half the width.
};

inline OrientedBox rounded_box(Vector center, Vector axis, Vector half) {
    const auto floats = [](Vector a) {
        return exact::Vec<float>{static_cast<float>(a.x), static_cast<float>(a.y)};
    };
    return {floats(center), floats(axis), floats(half).x, floats(half).y};
}

struct OrientedTree {
    /// The number of a node, or that of a leaf plus `leaf_bit`.
    using Link = std::uint32_t;
    static constexpr Link leaf_bit = 1U << 31U;
    static constexpr std::size_t visits_a_leaf = 8;  ///< For `most_thin_visits`.

    /// Edges in a row. They are kept in doubles, so that only a near tie is ever in doubt.
    struct Leaf {
        std::array<double, fanout + 1> x, y;  ///< Spare lanes repeat the last point.
        std::uint32_t first_edge = 0;
        std::uint16_t edges = 0;
        bool starts_ring = false;

        /// The box around its first edges, in the coordinates of an axis.
        template <std::size_t Edges>
        Box extent_along(Vector axis) const {
            const auto seen = [&](std::size_t i) {
                return exact::box_around(point(conjugate(axis) * x[i] + Vector{axis.y, axis.x} * y[i]));
            };
            Box extent = seen(0);
            GRAZE_UNROLL(8)
            for (std::size_t i = 1; i <= Edges; ++i) extent = exact::merged(extent, seen(i));
            return extent;
        }
    };

    struct Node {
        Floats center_x, center_y, axis_x, axis_y, along, across;
        std::array<Link, fanout> links;
        std::uint32_t children = 0;
        /// Where each child's run of edges starts and ends. Equal if it is whole rings.
        Doubles first_y, last_y;

        OrientedBox box(std::size_t i) const {
            return {{center_x[i], center_y[i]}, {axis_x[i], axis_y[i]}, along[i], across[i]};
        }
    };

    static bool is_leaf(Link link) { return (link & leaf_bit) != 0; }
    const Leaf& leaf(Link link) const { return leaves[link - leaf_bit]; }

    std::span<const Leaf> leaves;
    std::span<const Node> nodes;
    std::span<const Vector> ring_starts;
    OrientedBox box;  ///< Around everything.

    /// Below this root every child is a run of edges, or whole rings, as a count of crossings needs.
    Link by_runs = 0;
    /// The best root for a search. It is the same one, unless the runs lie over each other as a spiral's do.
    Link by_place = 0;

    /// How often a search against another tree may go through leaves that are thinner than its margin.
    std::size_t most_thin_visits = 0;

    /// Whether its leaves are many, and their boxes cover much of the disc about the anchor.
    bool is_dense = false;
};

/// Ring i is the points from `ring_starts[i]` up to the next start, with an edge between each two. All are
/// within `size` of the anchor.
OrientedTree oriented_tree(std::span<const Point> points, std::span<const std::uint32_t> ring_starts,
                           Vector anchor, double size, Tuning tuning, Arena& arena);

}  // namespace graze::filter
