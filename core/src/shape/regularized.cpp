// The interior of a polygon lies on just one side of a span that an odd number of edges cover, and on both
// sides or neither of any other. So the odd spans bound its closure. An even number of them end at any
// point, so they join into rings, and by the even-odd rule it does not matter how.
#include "core/src/shape/regularized.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/src/predicates/predicates.hpp"
#include "core/src/shape/prepare/polygon_form.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"

namespace graze::shape {
namespace {

using exact::Sign;

bool precedes(Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

/// The second does not precede the first.
using Endpoints = std::array<Point, 2>;

struct EdgeSpan {
    Endpoints ends;
    SourceEdge source;
};

Endpoints ends_of(const PreparedPolygon& polygon, std::uint32_t edge) {
    const auto [low, high] = std::minmax(polygon.points[edge], polygon.points[edge + 1], precedes);
    return {low, high};
}

EdgeSpan span_of(const PreparedPolygon& polygon, std::uint32_t edge) {
    return {ends_of(polygon, edge), polygon.source_edge(edge)};
}

/// Orders lines by direction, and parallel ones from right to left.
Sign line_order(const exact::Side& side, const Endpoints& a, const Endpoints& b) {
    const auto line_of = [&](const Endpoints& ends) {
        return line_through(input_point(side, ends[0]), input_point(side, ends[1]));
    };
    const exact::Line first = line_of(a);
    const exact::Line second = line_of(b);
    const Sign turn = orientation(first.heading, second.heading);
    return -(turn != Sign::zero ? turn : exact::side(first, second.origin));
}

/// Spans that do not overlap, by how many edges cover them.
struct EdgeParity {
    std::vector<EdgeSpan> odd;
    std::vector<EdgeSpan> even;
    std::vector<EdgeSpan> points;  ///< The rings that have collapsed.
    bool had_overlap = false;
};

/// For the spans of one line, in the order of their starts.
void add_line(std::span<const EdgeSpan> line, EdgeParity& parity) {
    std::vector<Point> ends;
    for (const EdgeSpan& span : line) ends.insert(ends.end(), span.ends.begin(), span.ends.end());
    exact::count_sort(ends.size());
    std::ranges::sort(ends, precedes);

    const EdgeSpan* farthest = line.data();
    auto next = line.begin() + 1;
    for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
        for (; next != line.end() && !precedes(ends[i], next->ends[0]); ++next) {
            if (precedes(farthest->ends[1], next->ends[1])) farthest = &*next;
        }
        if (ends[i] != ends[i + 1] && precedes(ends[i], farthest->ends[1]))
            (i % 2 == 0 ? parity.odd : parity.even).push_back({{ends[i], ends[i + 1]}, farthest->source});
    }
}

/// Returns the edges that have a length, and adds the others as points.
std::vector<std::uint32_t> edges_with_length(const PreparedPolygon& polygon, EdgeParity& parity) {
    const std::span<const std::uint32_t> starts = polygon.ring_starts;
    std::vector<std::uint32_t> edges;
    edges.reserve(polygon.points.size());
    for (std::size_t ring = 0; ring < starts.size(); ++ring) {
        const std::size_t end = ring + 1 < starts.size() ? starts[ring + 1] : polygon.points.size();
        for (std::uint32_t i = starts[ring]; i + 1 < end; ++i) {
            if (polygon.points[i] == polygon.points[i + 1]) {
                parity.points.push_back(span_of(polygon, i));
            } else {
                edges.push_back(i);
            }
        }
    }
    return edges;
}

/// Most polygons need no change, so it lists the spans only if two edges overlap or a ring is a point.
EdgeParity parity_of(const PreparedPolygon& polygon, double reach) {
    const Pose none;
    const exact::RelativePose relative(none, none, true);
    exact::PairFrame frame(relative, {.reach = reach}, {});
    const auto ends = [&](std::uint32_t edge) { return ends_of(polygon, edge); };
    const auto order = [&](std::uint32_t a, std::uint32_t b) {
        return line_order(frame.first(), ends(a), ends(b));
    };

    EdgeParity parity;
    std::vector<std::uint32_t> edges = edges_with_length(polygon, parity);
    std::ranges::sort(edges, [&](std::uint32_t a, std::uint32_t b) {
        if (const Sign of_lines = order(a, b); of_lines != Sign::zero) return of_lines == Sign::negative;
        return ends(a)[0] != ends(b)[0] ? precedes(ends(a)[0], ends(b)[0]) : a < b;
    });
    // In this order, if any two overlap, two neighbours do.
    const auto overlap = [&](std::uint32_t a, std::uint32_t b) {
        return precedes(ends(b)[0], ends(a)[1]) && order(a, b) == Sign::zero;
    };
    parity.had_overlap = std::ranges::adjacent_find(edges, overlap) != edges.end();
    if (!parity.had_overlap && parity.points.empty()) return parity;

    std::vector<EdgeSpan> line;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        line.push_back(span_of(polygon, edges[i]));
        if (i + 1 < edges.size() && order(edges[i], edges[i + 1]) == Sign::zero) continue;
        add_line(line, parity);
        line.clear();
    }
    return parity;
}

/// The ends of span k have the numbers 2k and 2k + 1.
PreparedPolygon joined(const std::vector<EdgeSpan>& spans, Tuning tuning, Arena& arena) {
    const auto point_at = [&](std::size_t end) { return spans[end / 2].ends[end % 2]; };
    std::vector<std::size_t> ends(2 * spans.size());
    std::iota(ends.begin(), ends.end(), 0);
    std::ranges::stable_sort(ends, precedes, point_at);
    std::vector<std::size_t> partner(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) partner[ends[i]] = ends[i ^ 1U];

    Polygon polygon{.open = true};
    std::vector<SourceEdge> sources;
    std::vector<bool> used(spans.size());
    for (const std::size_t start : ends) {
        if (used[start / 2]) continue;
        Ring& ring = polygon.rings.emplace_back();
        for (std::size_t end = start; !used[end / 2]; end = partner[end ^ 1U]) {
            used[end / 2] = true;
            ring.push_back(point_at(end));
            sources.push_back(spans[end / 2].source);
        }
        sources.push_back(spans[start / 2].source);
    }
    PreparedPolygon prepared = prepare::prepare_polygon(polygon, tuning, arena);
    prepared.source_edges = arena.copy<SourceEdge>(sources);
    return prepared;
}

Regularized regularize(const Part& part, const PreparedPolygon& polygon) {
    const EdgeParity parity = parity_of(polygon, part.reach);
    if (!parity.had_overlap && parity.points.empty()) return {.is_itself = true};
    if (parity.odd.empty()) return {};

    const Tuning tuning{.fast_stage = !part.form.is<filter::NoForm>()};
    Arena arena;
    PreparedPolygon closure = joined(parity.odd, {.fast_stage = polygon.edges.tuning.fast_stage}, arena);
    const filter::Form form =
        tuning.fast_stage ? prepare::polygon_form(closure, part.reach, tuning, arena) : filter::Form{};
    return {.other = Part{std::move(closure), form, part.transform, part.reach, {}, part.member},
            .arena = std::move(arena)};
}

/// A chain becomes a polygon with every edge doubled, which encloses nothing.
Regularized merge(const Part& part, const PreparedPolygon& polygon) {
    const EdgeParity parity = parity_of(polygon, part.reach);
    if (!parity.had_overlap) return {.is_itself = true};
    std::vector<EdgeSpan> kept = parity.points;
    for (const std::vector<EdgeSpan>* more : {&parity.odd, &parity.even, &parity.even})
        kept.insert(kept.end(), more->begin(), more->end());
    if (!polygon.filled) kept.insert(kept.end(), parity.odd.begin(), parity.odd.end());

    Arena arena;
    PreparedPolygon same = joined(kept, polygon.edges.tuning, arena);
    same.open = polygon.open;
    same.source_edges = {};
    return {.other = Part{std::move(same), {}, part.transform, part.reach, part.offset, part.member},
            .arena = std::move(arena)};
}

}  // namespace

const Part* regularized(const Part& part) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr || !polygon->open || polygon->convex_winding != Sign::zero) return &part;
    const Regularized& found = part.regularized.get([&] { return regularize(part, *polygon); });
    if (found.is_itself) return &part;
    return found.other ? &*found.other : nullptr;
}

const Part& merged(const Part& part) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr || polygon->convex_winding != Sign::zero) return part;
    const Regularized& found = part.merged.get([&] { return merge(part, *polygon); });
    return found.other ? *found.other : part;
}

}  // namespace graze::shape
