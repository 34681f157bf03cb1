// A point inside an arc's cone is as far from the arc as its distance from the centre is from the radius. Any
// other point is nearest to an end. So an arc is measured by its ends, and by the range of distances from its
// centre that the other thing takes within the cone.
#include "oracle/distance/separation.hpp"

#include <algorithm>
#include <cstdint>
#include <variant>

namespace graze::oracle::by_gmp {
namespace {

struct Minimum {
    std::optional<Whole> value;

    void add(Whole candidate) {
        if (!value || candidate < *value) value = std::move(candidate);
    }
};

bool holds(const Cone& cone, const Xy& direction) {
    return cross(cone.first, direction) >= 0 && cross(direction, cone.last) >= 0;
}

Xy at_share(const Edge& edge, const Ratio& share) { return edge.start + (edge.end - edge.start) * share; }
Whole apart(const Xy& a, const Xy& b) {
    const Xy offset = a - b;
    return root(dot(offset, offset));
}

/// The nearest point is an end, or else the foot of the perpendicular.
Whole apart(const Xy& point, const Edge& edge) {
    const Xy run = edge.end - edge.start;
    const Xy offset = point - edge.start;
    const Ratio lead = dot(offset, run);
    if (lead <= 0) return root(dot(offset, offset));
    const Ratio square = dot(run, run);
    if (lead >= square) return apart(point, edge.end);
    const Ratio aside = cross(run, offset);
    return root_of_quotient(aside * aside, square);
}

/// The part of the edge within the arc's cone.
std::optional<Edge> clipped(Edge edge, const ArcEdge& arc) {
    for (const Xy& border : {arc.cone.first, arc.cone.last * -1}) {
        const Ratio at_start = cross(border, edge.start - arc.center);
        const Ratio at_end = cross(border, edge.end - arc.center);
        if (at_start < 0 && at_end < 0) return std::nullopt;
        if (at_start < 0 || at_end < 0)
            (at_start < 0 ? edge.start : edge.end) = at_share(edge, at_start / (at_start - at_end));
    }
    return edge;
}

void measure(const Edge& a, const Edge& b, Minimum& least) {
    for (const Xy* end : {&a.start, &a.end}) least.add(apart(*end, b));
    for (const Xy* end : {&b.start, &b.end}) least.add(apart(*end, a));
}

void measure(const Edge& edge, const ArcEdge& arc, Minimum& least) {
    for (const Xy* end : {&arc.chord.start, &arc.chord.end}) least.add(apart(*end, edge));
    const std::optional<Edge> within = clipped(edge, arc);
    if (!within) return;
    const Whole nearest = apart(arc.center, *within);
    const Whole farthest = std::max(apart(arc.center, within->start), apart(arc.center, within->end));
    const Whole radius = whole(arc.radius);
    least.add(abs(radius - std::clamp(radius, nearest, farthest)));
}

void measure(const ArcEdge& arc, const Edge& edge, Minimum& least) { measure(edge, arc, least); }

/// Along a circle, the distance from another centre has its extremes on the line through both centres.
void measure(const ArcEdge& a, const ArcEdge& b, Minimum& least) {
    for (const Xy* end : {&a.chord.start, &a.chord.end}) measure(Edge{*end, *end}, b, least);
    for (const Xy* end : {&b.chord.start, &b.chord.end}) measure(Edge{*end, *end}, a, least);
    const Xy line = b.center - a.center;
    if (dot(line, line) == 0) return;
    for (const int way_a : {1, -1}) {
        for (const int way_b : {1, -1}) {
            if (holds(a.cone, line * way_a) && holds(b.cone, line * way_b))
                least.add(abs(apart(a.center, b.center) + whole(way_b * b.radius - way_a * a.radius)));
        }
    }
}

/// Boxes are in cells of many steps, so that plain integers hold them.
std::int64_t cell_of(const Ratio& steps, int cell_bits) { return Whole(whole(steps) >> cell_bits).get_si(); }

struct CellRange {
    /// With a cell to spare on either side, for the rounding of ends.
    CellRange(const Ratio& a, const Ratio& b, const Ratio& margin, int cell_bits)
        : low(cell_of(std::min(a, b) - margin, cell_bits) - 1),
          high(cell_of(std::max(a, b) + margin, cell_bits) + 2) {}

    std::int64_t distance_to(const CellRange& other) const {
        return std::max<std::int64_t>({0, low - other.high, other.low - high});
    }

    std::int64_t low;
    std::int64_t high;
};

using Int128 = __int128_t;

struct BoxedEdge {
    std::variant<const Edge*, const ArcEdge*> piece;
    const Ratio* buffer;
    CellRange x;
    CellRange y;

    Int128 squared_cells_to(const BoxedEdge& other) const {
        const Int128 across = x.distance_to(other.x);
        const Int128 up = y.distance_to(other.y);
        return across * across + up * up;
    }
};

std::vector<BoxedEdge> boxed_edges_of(const Outline& outline, int cell_bits) {
    std::vector<BoxedEdge> boxed_edges;
    boxed_edges.reserve(outline.edges.size() + outline.arcs.size());
    for (const Edge& edge : outline.edges)
        boxed_edges.push_back({&edge,
                               &edge.buffer,
                               {edge.start.x, edge.end.x, edge.buffer, cell_bits},
                               {edge.start.y, edge.end.y, edge.buffer, cell_bits}});
    for (const ArcEdge& arc : outline.arcs) {
        const auto around = [&](const Ratio& middle) {
            return CellRange(middle - arc.radius, middle + arc.radius, arc.chord.buffer, cell_bits);
        };
        boxed_edges.push_back({&arc, &arc.chord.buffer, around(arc.center.x), around(arc.center.y)});
    }
    return boxed_edges;
}

}  // namespace

Whole separation(const Outline& a, const Outline& b, int finer) {
    const int cell_bits = 52 + finer;
    const std::vector<BoxedEdge> ours = boxed_edges_of(a, cell_bits);
    const std::vector<BoxedEdge> theirs = boxed_edges_of(b, cell_bits);

    // Edges go in the order of their nearest box, so that the first few rule out nearly all the rest.
    std::vector<std::pair<Int128, const BoxedEdge*>> queue;
    queue.reserve(ours.size());
    Int128 reach = Int128{1} << 126;
    for (const BoxedEdge& boxed : ours) {
        Int128 nearest = reach;
        for (const BoxedEdge& other : theirs) nearest = std::min(nearest, boxed.squared_cells_to(other));
        queue.emplace_back(nearest, &boxed);
    }
    std::ranges::sort(queue);

    Minimum least;
    for (const auto& [nearest, boxed] : queue) {
        if (nearest > reach) break;
        for (const BoxedEdge& other : theirs) {
            if (boxed->squared_cells_to(other) > reach) continue;
            Minimum cores;
            std::visit([&](const auto* one, const auto* another) { measure(*one, *another, cores); },
                       boxed->piece, other.piece);
            least.add(cores.value.value() - whole(*boxed->buffer + *other.buffer));
            const Int128 cells = cell_of(least.value.value(), cell_bits) + 2;
            reach = cells * cells;
        }
    }
    return least.value.value();
}

}  // namespace graze::oracle::by_gmp
