#include "oracle/compare/tolerance/grid_edge.hpp"

#include <cmath>

#include <gmpxx.h>

namespace graze::oracle::tolerance {
namespace {

/// Whether a point is left of the edge once it is shifted by `way` · (ε, ε²).
bool is_left(GridPoint point, int way, const GridEdge& edge) {
    const GridPoint run = edge.end - edge.start;
    if (const Int128 side = cross(run, point - edge.start); side != 0) return side > 0;
    return way * (run.y != 0 ? -run.y : run.x) > 0;
}

}  // namespace

Steps length_of(GridPoint vector) {
    const Int128 square = dot(vector, vector);
    auto length = static_cast<Steps>(std::sqrt(static_cast<long double>(square)));
    while (Int128{length} * length < square) ++length;
    return length;
}

GridPoint right_of(GridPoint run, Steps length) {
    const mpz_class square = mpz_class(run.x) * run.x + mpz_class(run.y) * run.y;
    const auto part = [&](Steps of_run) -> Steps {
        const mpz_class stretched = mpz_class(of_run) * length;
        return sgn(stretched) * mpz_class(sqrt(stretched * stretched / square)).get_si();
    };
    return {part(run.y), part(-run.x)};
}

// An arc of half a turn at most bulges by no more than its radius r, nor than chord² / 4r.
GridEdge chord(GridPoint start, GridPoint end, Rim rim) {
    const Int128 span = length_of(end - start) + snap;
    const Int128 bulge = std::min<Int128>(rim.radius, span * span / (4 * std::max<Int128>(rim.radius, 1)));
    return {start, end, static_cast<Steps>(bulge) + snap, rim};
}

bool is_beyond(GridPoint point, const GridEdge& edge, Steps reach) {
    if (boxes_are_beyond({point, point}, edge, reach)) return true;
    const GridPoint run = edge.end - edge.start;
    const GridPoint from_start = point - edge.start;
    const GridPoint from_end = point - edge.end;
    if (dot(from_start, run) <= 0) return dot(from_start, from_start) > Int128{reach} * reach;
    if (dot(from_end, run) >= 0) return dot(from_end, from_end) > Int128{reach} * reach;
    const Int128 side = cross(run, from_start);
    return std::max(side, -side) > Int128{reach} * length_of(run);
}

bool crosses(const GridEdge& a, const GridEdge& b) {
    return !boxes_are_beyond(a, b, 0) && is_left(a.start, 1, b) != is_left(a.end, 1, b) &&
           is_left(b.start, -1, a) != is_left(b.end, -1, a);
}

}  // namespace graze::oracle::tolerance
