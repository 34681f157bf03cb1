// A point inside a bow's cone is as far from the bow as its distance from the centre is from the radius. Any
// other point is nearest to an end. So a bow is measured by its ends, and by the range of distances from its
// centre that the other thing takes within the cone.
#include "oracle/distance/separation.hpp"

#include <algorithm>
#include <cstdint>
#include <variant>

namespace graze::oracle::gap {
namespace {

/// Keeps the least of what it is shown.
struct Least {
    std::optional<Whole> value;

    void show(Whole candidate) {
        if (!value || candidate < *value) value = std::move(candidate);
    }
};

bool holds(const Cone& cone, const Xy& direction) {
    return outer(cone.first, direction) >= 0 && outer(direction, cone.last) >= 0;
}

Xy at_share(const Edge& edge, const Ratio& share) { return edge.start + (edge.end - edge.start) * share; }
Whole apart(const Xy& a, const Xy& b) { return root(inner(a - b, a - b)); }

/// The square of the distance is a parabola in the share of the way along the edge.
Whole apart(const Xy& point, const Edge& edge) {
    const Xy run = edge.end - edge.start;
    const Ratio bend = inner(run, run);
    const Ratio lowest = bend == 0 ? Ratio(0) : Ratio(inner(point - edge.start, run) / bend);
    return apart(point, at_share(edge, std::clamp(lowest, Ratio(0), Ratio(1))));
}

/// The part of the edge within the bow's cone.
std::optional<Edge> clipped(Edge edge, const Bow& bow) {
    for (const Xy& border : {bow.cone.first, bow.cone.last * -1}) {
        const Ratio at_start = outer(border, edge.start - bow.center);
        const Ratio at_end = outer(border, edge.end - bow.center);
        if (at_start < 0 && at_end < 0) return std::nullopt;
        if (at_start < 0 || at_end < 0)
            (at_start < 0 ? edge.start : edge.end) = at_share(edge, at_start / (at_start - at_end));
    }
    return edge;
}

void measure(const Edge& a, const Edge& b, Least& least) {
    for (const Xy* end : {&a.start, &a.end}) least.show(apart(*end, b));
    for (const Xy* end : {&b.start, &b.end}) least.show(apart(*end, a));
}

void measure(const Edge& edge, const Bow& bow, Least& least) {
    for (const Xy* end : {&bow.chord.start, &bow.chord.end}) least.show(apart(*end, edge));
    const std::optional<Edge> within = clipped(edge, bow);
    if (!within) return;
    const Whole nearest = apart(bow.center, *within);
    const Whole farthest = std::max(apart(bow.center, within->start), apart(bow.center, within->end));
    const Whole radius = whole(bow.radius);
    least.show(abs(radius - std::clamp(radius, nearest, farthest)));
}

void measure(const Bow& bow, const Edge& edge, Least& least) { measure(edge, bow, least); }

/// Along a circle, the distance from another centre has its extremes on the line through both centres.
void measure(const Bow& a, const Bow& b, Least& least) {
    for (const Xy* end : {&a.chord.start, &a.chord.end}) measure(Edge{*end, *end}, b, least);
    for (const Xy* end : {&b.chord.start, &b.chord.end}) measure(Edge{*end, *end}, a, least);
    const Xy line = b.center - a.center;
    if (inner(line, line) == 0) return;
    for (const int way_a : {1, -1}) {
        for (const int way_b : {1, -1}) {
            if (holds(a.cone, line * way_a) && holds(b.cone, line * way_b))
                least.show(abs(apart(a.center, b.center) + whole(way_b * b.radius - way_a * a.radius)));
        }
    }
}

/// Boxes are in cells of many steps, so that plain integers hold them.
std::int64_t cell_of(const Ratio& steps, int cell_bits) { return Whole(whole(steps) >> cell_bits).get_si(); }

struct Span {
    /// With a cell to spare on either side, for the rounding of ends.
    Span(const Ratio& a, const Ratio& b, int cell_bits)
        : low(cell_of(std::min(a, b), cell_bits) - 1), high(cell_of(std::max(a, b), cell_bits) + 2) {}

    std::int64_t gap_to(const Span& other) const {
        return std::max<std::int64_t>({0, low - other.high, other.low - high});
    }

    std::int64_t low;
    std::int64_t high;
};

using Wide = __int128_t;

struct Stroke {
    std::variant<const Edge*, const Bow*> piece;
    Span x;
    Span y;

    Wide squared_cells_to(const Stroke& other) const {
        const Wide across = x.gap_to(other.x);
        const Wide up = y.gap_to(other.y);
        return across * across + up * up;
    }
};

std::vector<Stroke> strokes_of(const Outline& outline, int cell_bits) {
    std::vector<Stroke> strokes;
    strokes.reserve(outline.edges.size() + outline.bows.size());
    for (const Edge& edge : outline.edges)
        strokes.push_back(
            {&edge, {edge.start.x, edge.end.x, cell_bits}, {edge.start.y, edge.end.y, cell_bits}});
    for (const Bow& bow : outline.bows) {
        const auto around = [&](const Ratio& middle) {
            return Span(middle - bow.radius, middle + bow.radius, cell_bits);
        };
        strokes.push_back({&bow, around(bow.center.x), around(bow.center.y)});
    }
    return strokes;
}

}  // namespace

Whole separation(const Outline& a, const Outline& b, int finer) {
    const int cell_bits = 52 + finer;
    const std::vector<Stroke> ours = strokes_of(a, cell_bits);
    const std::vector<Stroke> theirs = strokes_of(b, cell_bits);

    // Strokes go in the order of their nearest box, so that the first few rule out nearly all the rest.
    std::vector<std::pair<Wide, const Stroke*>> queue;
    queue.reserve(ours.size());
    Wide reach = Wide{1} << 126;
    for (const Stroke& stroke : ours) {
        Wide nearest = reach;
        for (const Stroke& other : theirs) nearest = std::min(nearest, stroke.squared_cells_to(other));
        queue.emplace_back(nearest, &stroke);
    }
    std::ranges::sort(queue);

    Least least;
    for (const auto& [nearest, stroke] : queue) {
        if (nearest > reach) break;
        for (const Stroke& other : theirs) {
            if (stroke->squared_cells_to(other) > reach) continue;
            std::visit([&](const auto* one, const auto* another) { measure(*one, *another, least); },
                       stroke->piece, other.piece);
            const Wide cells = cell_of(least.value.value(), cell_bits) + 2;
            reach = cells * cells;
        }
    }
    return least.value.value();
}

}  // namespace graze::oracle::gap
