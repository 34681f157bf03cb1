// Whether the inside of a polygon meets the inside of another, or a circular figure.
//
// If they share anything they share a patch of area or a stretch of arc, and no finite set of lines covers
// that. So the plane may be cut along any lines into open convex cells, forgetting the lines. A cell that no
// edge of a polygon enters is wholly inside it or wholly outside. Cells are cut until that is so, or until
// they are ruled out.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "oracle/boost/linear_figures.hpp"

namespace graze::oracle::by_boost {

/// A polygon that is not yet known to cover a cell, with every edge of it that may enter the cell.
struct UndecidedPolygon {
    const LinearFigure* polygon;
    std::vector<const Edge*> edges;
};

/// The interior of a hull that has area.
struct Cell {
    Hull hull;
    std::vector<UndecidedPolygon> undecided;
    bool cut_across_next = true;
};

inline UndecidedPolygon edges_within(const LinearFigure& polygon, const Bounds& window) {
    std::vector<std::size_t> numbers = polygon.tree.near(window);
    std::ranges::sort(numbers);
    UndecidedPolygon candidate{&polygon, {}};
    for (const std::size_t number : numbers) {
        const Edge& edge = polygon.edges[number];
        if (edge.a != edge.b) candidate.edges.push_back(&edge);
    }
    return candidate;
}

/// The cell in which the boxes of two figures overlap. Those are strictly larger than the figures.
inline Cell overlap_cell(const Bounds& a, const Bounds& b,
                         std::initializer_list<const LinearFigure*> polygons) {
    Bounds window = a;
    bg::intersection(a, b, window);
    const auto exact = [](const RoughPoint& point) { return Vec{exactly(point.x()), exactly(point.y())}; };
    Cell cell{rectangle(exact(window.min_corner()), exact(window.max_corner()))};
    for (const LinearFigure* polygon : polygons) cell.undecided.push_back(edges_within(*polygon, window));
    return cell;
}

inline bool proved_clear_of_line(const Hull& hull, const Edge& line) {
    const auto side_of = [&](const Corner& corner) { return proved_side(line.a, line.b, corner); };
    const int first = side_of(hull.front());
    return first != 0 &&
           std::ranges::all_of(hull, [&](const Corner& corner) { return side_of(corner) == first; });
}

inline std::optional<Cell> part_left_of(const Cell& cell, const Edge& line) {
    if (!reaches_left_of(cell.hull, line)) return std::nullopt;
    Cell part{clipped(cell.hull, line), cell.undecided, !cell.cut_across_next};
    const auto stays_out = [&](const Edge* edge) {
        return (side(line, edge->a) <= 0 && side(line, edge->b) <= 0) ||
               proved_clear_of_line(part.hull, *edge);
    };
    for (UndecidedPolygon& candidate : part.undecided) std::erase_if(candidate.edges, stays_out);
    return part;
}

/// A cut along an edge is rid of that edge, so the search ends. A cut across one halves a long run of them.
inline Edge next_cut(const Cell& cell) {
    constexpr std::size_t long_run = 8;
    const auto& edges = std::ranges::min_element(cell.undecided, {}, [](const UndecidedPolygon& candidate) {
                            return candidate.edges.size();
                        })->edges;
    const Edge& middle = *edges[edges.size() / 2];
    if (edges.size() < long_run || !cell.cut_across_next) return middle;
    return {middle.a, middle.a.at + turned_left(middle.b.at - middle.a.at)};
}

/// Drops the polygons that have no edges left. False if one of those polygons leaves the cell out.
inline bool settle(Cell& cell) {
    const auto is_settled = [](const UndecidedPolygon& candidate) { return candidate.edges.empty(); };
    for (const UndecidedPolygon& candidate : cell.undecided) {
        if (!is_settled(candidate)) continue;
        const Vec inner = halfway(halfway(cell.hull[0].at, cell.hull[1].at), cell.hull[2].at);
        if (!encloses(*candidate.polygon, inner)) return false;
    }
    std::erase_if(cell.undecided, is_settled);
    return true;
}

/// Whether some cell within `start` is covered by all its polygons and passes `wanted`, a test that fails for
/// a part wherever it fails for the whole.
template <class Test>
bool any_covered_cell(Cell start, Test wanted) {
    std::vector<Cell> pending;
    pending.push_back(std::move(start));
    while (!pending.empty()) {
        Cell cell = std::move(pending.back());
        pending.pop_back();
        if (!settle(cell) || !wanted(cell.hull)) continue;
        if (cell.undecided.empty()) return true;
        const Edge cut = next_cut(cell);
        for (const Edge& line : {cut, Edge{cut.b, cut.a}}) {
            if (std::optional<Cell> part = part_left_of(cell, line)) pending.push_back(std::move(*part));
        }
    }
    return false;
}

/// The closures must meet.
inline bool insides_meet(const LinearFigure& a, const LinearFigure& b) {
    return any_covered_cell(overlap_cell(a.bounds, b.bounds, {&a, &b}), [](const Hull&) { return true; });
}

inline bool interior_meets(const Hull& hull, const Ball& ball) {
    const auto is_beyond = [&](const Corner& corner) { return against_rim(corner.at, ball) > 0; };
    return (ball.kind != Ball::Kind::rim || std::ranges::any_of(hull, is_beyond)) &&
           nearest_against_rim(hull, ball) < 0;
}

/// The closures must meet.
inline bool inside_meets(const LinearFigure& polygon, const CircularFigure& circular) {
    const Cell overlap = overlap_cell(polygon.bounds, circular.bounds, {&polygon});
    return std::ranges::any_of(circular.cones, [&](const Cone& cone) {
        std::optional<Cell> cell = overlap;
        for (const HalfPlane& half : cone) {
            if (cell) cell = part_left_of(*cell, half.line);
        }
        return cell && any_covered_cell(std::move(*cell), [&](const Hull& hull) {
                   return interior_meets(hull, circular.ball);
               });
    });
}

}  // namespace graze::oracle::by_boost
