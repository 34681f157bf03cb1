// Any of three things proves that no shift of up to T parts two shapes:
//   - a point of one is deeper than T inside the other;
//   - a point is deeper than T/2 inside both;
//   - a stretch of each boundary cross an odd number of times, and all four ends are more than T from the
//     other stretch. No end can then pass over it, and only that could make the number even.
#include "oracle/compare/tolerance/overlap.hpp"

#include "oracle/compare/tolerance/refine.hpp"

namespace graze::oracle {
namespace {

using namespace tolerance;

template <class Test>
bool any_link(const Piece& piece, const Test& test) {
    return std::ranges::any_of(piece.paths,
                               [&](const Path& path) { return std::ranges::any_of(path, test); });
}

/// Whether the spot is more than `reach` from the piece's true boundary.
bool is_clear(Spot spot, const Piece& piece, Steps reach) {
    return !any_link(piece, [&](const Link& link) { return !is_beyond(spot, link, reach + link.slack); });
}

bool is_deep(Spot spot, const Piece& piece, Steps depth) {
    if (!piece.is_area) return false;
    const Link ray{spot, {Steps{4} << grid_bits, spot.y}};
    bool inside = false;
    for (const Path& path : piece.paths) {
        for (const Link& link : path) inside = inside != cross(ray, link);
    }
    return inside && is_clear(spot, piece, depth);
}

bool has_corner_in(const Piece& piece, const Piece& area, Steps tolerance) {
    return !piece.is_open && any_link(piece, [&](const Link& link) {
        return is_deep(link.start, area, tolerance + link.slack) ||
               is_deep(link.end, area, tolerance + link.slack);
    });
}

/// Looks beside the corners of `a`, for where boundaries run together or are open.
bool has_inner_point_in(const Piece& a, const Piece& b, Steps tolerance) {
    if (!a.is_area || !b.is_area) return false;
    const Steps half = tolerance / 2 + 1;
    return any_link(a, [&](const Link& link) {
        if (link.start == link.end) return false;
        const Spot little = right_of(link.end - link.start, 2 * link.slack);
        const Spot much = right_of(link.end - link.start, half + half / 16 + 3 * link.slack);
        const auto in_both = [&](Spot spot, Steps in_a, Steps in_b) {
            return is_deep(spot, b, in_b) && is_deep(spot, a, in_a);
        };
        return in_both(link.end + much, half, half) || in_both(link.end - much, half, half) ||
               (a.is_open &&
                (in_both(link.end + little, 0, tolerance) || in_both(link.end - little, 0, tolerance)));
    });
}

/// The path cut at each corner that is clear of the other piece, less the stretches with an end that is not.
std::vector<Path> stretches_of(Path path, bool is_loop, const Piece& other, Steps tolerance) {
    const auto starts_clear = [&](const Link& link) {
        return is_clear(link.start, other, tolerance + link.slack);
    };
    const auto first = std::ranges::find_if(path, starts_clear);
    if (is_loop) {
        std::rotate(path.begin(), first, path.end());
    } else {
        path.erase(path.begin(), first);
        while (!path.empty() && !is_clear(path.back().end, other, tolerance + path.back().slack))
            path.pop_back();
    }
    std::vector<Path> stretches;
    for (const Link& link : path) {
        if (stretches.empty() || starts_clear(link)) stretches.emplace_back();
        stretches.back().push_back(link);
    }
    return stretches;
}

std::vector<Path> stretches_of(const Piece& piece, const Piece& other, Steps tolerance) {
    std::vector<Path> all;
    for (const Path& path : piece.paths)
        std::ranges::move(stretches_of(path, piece.is_loop, other, tolerance), std::back_inserter(all));
    return all;
}

bool cross_oddly(const Path& a, const Path& b) {
    bool odd = false;
    for (const Link& ours : a) {
        for (const Link& theirs : b) odd = odd != cross(ours, theirs);
    }
    return odd;
}

bool cross_clearly(const Piece& a, const Piece& b, Steps tolerance) {
    if (a.is_open || b.is_open) return false;
    const std::vector<Path> theirs = stretches_of(b, a, tolerance);
    return std::ranges::any_of(stretches_of(a, b, tolerance), [&](const Path& ours) {
        return std::ranges::any_of(theirs, [&](const Path& other) { return cross_oddly(ours, other); });
    });
}

bool overlap(Piece a, Piece b, Steps tolerance) {
    refine(a, b, tolerance);
    return has_corner_in(a, b, tolerance) || has_corner_in(b, a, tolerance) ||
           cross_clearly(a, b, tolerance) || has_inner_point_in(a, b, tolerance) ||
           has_inner_point_in(b, a, tolerance);
}

}  // namespace

bool hits_beyond(const PairCase& pair, double tolerance) {
    const Pieces pieces = pieces_of(pair, tolerance);
    return std::ranges::any_of(pieces.a, [&](const Piece& a) {
        return std::ranges::any_of(pieces.b, [&](const Piece& b) { return overlap(a, b, pieces.tolerance); });
    });
}

}  // namespace graze::oracle
