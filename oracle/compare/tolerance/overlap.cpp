// Any of four things proves that no shift of up to T parts two shapes:
//   - a point of one is deeper than T inside the other;
//   - a point is deeper than T/2 inside both;
//   - a stretch of each boundary cross an odd number of times, and all four ends are more than T from the
//     other stretch. No end can then pass over it, and only that could make the number even;
//   - they still hit with T taken off their buffers.
//
// The first three look at the cores of buffers and take the members of a collection one at a time. They
// cannot see an overlap below about 1e-16 of the largest coordinate.
#include "oracle/compare/tolerance/overlap.hpp"

#include <cmath>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/tolerance/refine.hpp"

namespace graze::oracle {
namespace {

using namespace tolerance;

template <class Test>
bool any_edge(const Piece& piece, const Test& test) {
    return std::ranges::any_of(piece.paths,
                               [&](const EdgeChain& path) { return std::ranges::any_of(path, test); });
}

/// Whether the point is more than `reach` from the piece's true boundary.
bool is_clear(GridPoint point, const Piece& piece, Steps reach) {
    return !any_edge(piece,
                     [&](const GridEdge& edge) { return !is_beyond(point, edge, reach + edge.slack); });
}

bool is_deep(GridPoint point, const Piece& piece, Steps depth) {
    if (!piece.is_area) return false;
    const GridEdge ray{point, {Steps{4} << grid_bits, point.y}};
    bool inside = false;
    for (const EdgeChain& path : piece.paths) {
        for (const GridEdge& edge : path) inside = inside != crosses(ray, edge);
    }
    return inside && is_clear(point, piece, depth);
}

bool has_corner_in(const Piece& piece, const Piece& area, Steps tolerance) {
    return !piece.is_open && any_edge(piece, [&](const GridEdge& edge) {
        return is_deep(edge.start, area, tolerance + edge.slack) ||
               is_deep(edge.end, area, tolerance + edge.slack);
    });
}

/// Looks beside the corners of `a`, for where boundaries run together or are open.
bool has_inner_point_in(const Piece& a, const Piece& b, Steps tolerance) {
    if (!a.is_area || !b.is_area) return false;
    const Steps half = tolerance / 2 + 1;
    return any_edge(a, [&](const GridEdge& edge) {
        if (edge.start == edge.end) return false;
        const GridPoint little = right_of(edge.end - edge.start, 2 * edge.slack);
        const GridPoint much = right_of(edge.end - edge.start, half + half / 16 + 3 * edge.slack);
        const auto in_both = [&](GridPoint point, Steps in_a, Steps in_b) {
            return is_deep(point, b, in_b) && is_deep(point, a, in_a);
        };
        return in_both(edge.end + much, half, half) || in_both(edge.end - much, half, half) ||
               (a.is_open &&
                (in_both(edge.end + little, 0, tolerance) || in_both(edge.end - little, 0, tolerance)));
    });
}

/// The path cut at each corner that is clear of the other piece, less the stretches with an end that is not.
std::vector<EdgeChain> stretches_of(EdgeChain path, bool is_loop, const Piece& other, Steps tolerance) {
    const auto starts_clear = [&](const GridEdge& edge) {
        return is_clear(edge.start, other, tolerance + edge.slack);
    };
    const auto first = std::ranges::find_if(path, starts_clear);
    if (is_loop) {
        std::rotate(path.begin(), first, path.end());
    } else {
        path.erase(path.begin(), first);
        while (!path.empty() && !is_clear(path.back().end, other, tolerance + path.back().slack))
            path.pop_back();
    }
    std::vector<EdgeChain> stretches;
    for (const GridEdge& edge : path) {
        if (stretches.empty() || starts_clear(edge)) stretches.emplace_back();
        stretches.back().push_back(edge);
    }
    return stretches;
}

std::vector<EdgeChain> stretches_of(const Piece& piece, const Piece& other, Steps tolerance) {
    std::vector<EdgeChain> all;
    for (const EdgeChain& path : piece.paths)
        std::ranges::move(stretches_of(path, piece.is_loop, other, tolerance), std::back_inserter(all));
    return all;
}

bool cross_oddly(const EdgeChain& a, const EdgeChain& b) {
    bool odd = false;
    for (const GridEdge& ours : a) {
        for (const GridEdge& theirs : b) odd = odd != crosses(ours, theirs);
    }
    return odd;
}

bool cross_clearly(const Piece& a, const Piece& b, Steps tolerance) {
    if (a.is_open || b.is_open) return false;
    const std::vector<EdgeChain> theirs = stretches_of(b, a, tolerance);
    return std::ranges::any_of(stretches_of(a, b, tolerance), [&](const EdgeChain& ours) {
        return std::ranges::any_of(theirs, [&](const EdgeChain& other) { return cross_oddly(ours, other); });
    });
}

bool overlap(Piece a, Piece b, Steps tolerance) {
    refine(a, b, tolerance);
    return has_corner_in(a, b, tolerance) || has_corner_in(b, a, tolerance) ||
           cross_clearly(a, b, tolerance) || has_inner_point_in(a, b, tolerance) ||
           has_inner_point_in(b, a, tolerance);
}

/// A part of the shape that is at least `depth` inside it: its discs and buffers, made smaller.
Placed inner_part(Placed shape, double depth) {
    const auto shrink = [&](auto* round) {
        if (round == nullptr || round->radius <= depth) return false;
        round->radius = std::nextafter(round->radius - depth, 0);
        return true;
    };
    if (auto* all = std::get_if<Collection>(&shape.geometry)) {
        for (Placed& member : all->members) member = inner_part(std::move(member), depth);
    } else if (!shrink(std::get_if<Buffered>(&shape.geometry)) &&
               !shrink(std::get_if<Circle>(&shape.geometry))) {
        shape.geometry = Collection{};
    }
    return shape;
}

bool buffers_overlap(const PairCase& pair, double tolerance) {
    const double half = std::nextafter(tolerance / 2, tolerance);
    return ask_cgal(PairCase{inner_part(pair.a, tolerance), pair.b}) == true ||
           ask_cgal(PairCase{pair.a, inner_part(pair.b, tolerance)}) == true ||
           ask_cgal(PairCase{inner_part(pair.a, half), inner_part(pair.b, half)}) == true;
}

}  // namespace

bool hits_beyond(const PairCase& pair, double tolerance) {
    if (pair.within) return hits_beyond({kept_clear(pair.a, *pair.within), closed(pair.b)}, tolerance);
    if (buffers_overlap(pair, tolerance)) return true;
    const Pieces pieces = pieces_of(pair, tolerance);
    return std::ranges::any_of(pieces.a, [&](const Piece& a) {
        return std::ranges::any_of(pieces.b, [&](const Piece& b) { return overlap(a, b, pieces.tolerance); });
    });
}

}  // namespace graze::oracle
