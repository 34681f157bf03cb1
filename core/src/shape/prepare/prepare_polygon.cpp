#include "core/src/shape/prepare/prepare_polygon.hpp"

#include <algorithm>
#include <span>

#include <boost/container/small_vector.hpp>

#include "core/src/base/compiler.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"

namespace graze::prepare {
namespace {

using shape::BoxTree;
using shape::PreparedPolygon;

std::uint32_t leaves_for(std::size_t edges, Tuning tuning) {
    constexpr std::size_t most = PreparedPolygon::most_leaf_edges;
    return static_cast<std::uint32_t>(tuning.threshold((edges + most - 1) / most, edges));
}

bool is_closed(const Ring& ring) { return ring.size() > 1 && ring.front() == ring.back(); }

/// It always takes as many points, so that no branch depends on their number.
Box box_of_leaf(const Point* points, std::uint32_t begin, std::uint32_t end) {
    Box box = exact::box_around(points[end]);
    GRAZE_UNROLL(8)
    for (std::uint32_t i = 0; i < PreparedPolygon::most_leaf_edges; ++i)
        box = exact::merged(box, exact::box_around(points[std::min(begin + i, end)]));
    return box;
}

/// Shares a run of edges out among so many leaves, so that every node is a run with a chord.
BoxTree::NodeId add_edges(BoxTree& tree, const Point* points, std::uint32_t begin, std::uint32_t end,
                          std::uint32_t leaves) {
    if (leaves == 1) return tree.add_leaf(box_of_leaf(points, begin, end), begin, end);
    const auto middle =
        static_cast<std::uint32_t>(begin + std::uint64_t{end - begin} * (leaves / 2) / leaves);
    const BoxTree::NodeId left = add_edges(tree, points, begin, middle, leaves / 2);
    return tree.add_run(left, add_edges(tree, points, middle, end, leaves - leaves / 2));
}

std::span<const shape::SourceEdge> numbered_edges(const PreparedPolygon& polygon, std::span<const Ring> rings,
                                                  Arena& arena) {
    const std::span edges(arena.take<shape::SourceEdge>(polygon.points.size()), polygon.points.size());
    std::ranges::fill(edges, shape::SourceEdge{});
    auto start = polygon.ring_starts.begin();
    for (std::uint32_t r = 0; r < rings.size(); ++r) {
        const Ring& ring = rings[r];
        if (ring.empty()) continue;
        std::uint32_t next = *start++;
        for (std::uint32_t i = 0; i < ring.size(); ++i) {
            const bool is_last = i + 1 == ring.size();
            if (is_last || ring[i] != ring[i + 1])
                edges[next++] = {r, is_last && !polygon.filled ? i - 1 : i};
        }
    }
    return edges;
}

void add_rings(PreparedPolygon& polygon, std::span<const Ring> rings, Tuning tuning, Arena& arena) {
    const RingCounts most(rings, polygon.filled, tuning);
    if (most.rings == 0) return;
    auto* const points = arena.take<Point>(most.points);
    auto* const starts = arena.take<std::uint32_t>(most.rings);
    polygon.edges.restart(arena.take<BoxTree::Node>(BoxTree::nodes_for(most.leaves)), tuning);

    boost::container::small_vector<BoxTree::NodeId, 8> roots;
    bool dropped = most.rings < rings.size();
    std::uint32_t end = 0;
    for (const Ring& ring : rings) {
        if (ring.empty()) continue;
        const std::uint32_t start = starts[roots.size()] = end;
        end = static_cast<std::uint32_t>(std::unique_copy(ring.begin(), ring.end(), points + start) - points);
        dropped = dropped || end - start < ring.size();
        const bool collapsed = end == start + 1;
        if (collapsed || (polygon.filled && ring.back() != ring.front())) points[end++] = ring.front();
        roots.push_back(
            add_edges(polygon.edges, points, start, end - 1, leaves_for(end - 1 - start, tuning)));
    }
    polygon.edges.add_group({roots.data(), roots.size()});
    polygon.points = {points, end};
    polygon.ring_starts = {starts, most.rings};
    if (dropped) polygon.source_edges = numbered_edges(polygon, rings, arena);
}

}  // namespace

RingCounts::RingCounts(std::span<const Ring> all, bool filled, Tuning tuning) {
    for (const Ring& ring : all) {
        if (ring.empty()) continue;
        const std::size_t edges =
            is_closed(ring) || (!filled && ring.size() > 1) ? ring.size() - 1 : ring.size();
        ++rings;
        points += edges + 1;
        leaves += leaves_for(edges, tuning);
    }
}

PreparedPolygon prepare_polygon(const Polygon& polygon, Tuning tuning, Arena& arena) {
    PreparedPolygon prepared;
    prepared.open = polygon.open;
    prepared.was_closed = std::ranges::all_of(polygon.rings, is_closed);
    add_rings(prepared, polygon.rings, tuning, arena);
    if (prepared.ring_starts.size() == 1)
        prepared.convex_winding = convex_winding(prepared.points.first(prepared.points.size() - 1));
    return prepared;
}

PreparedPolygon prepare_chain(const Chain& chain, Tuning tuning, Arena& arena) {
    PreparedPolygon prepared;
    prepared.filled = false;
    add_rings(prepared, {&chain.points, 1}, tuning, arena);
    return prepared;
}

}  // namespace graze::prepare
