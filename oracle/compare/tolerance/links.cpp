#include "oracle/compare/tolerance/links.hpp"

#include <cmath>

#include <gmpxx.h>

namespace graze::oracle::tolerance {
namespace {

/// Whether a spot is left of the link once it is shifted by `way` · (ε, ε²).
bool is_left(Spot spot, int way, const Link& link) {
    const Spot run = link.end - link.start;
    if (const Wide side = outer(run, spot - link.start); side != 0) return side > 0;
    return way * (run.y != 0 ? -run.y : run.x) > 0;
}

}  // namespace

Steps length_of(Spot vector) {
    const Wide square = inner(vector, vector);
    auto length = static_cast<Steps>(std::sqrt(static_cast<long double>(square)));
    while (Wide{length} * length < square) ++length;
    return length;
}

Spot right_of(Spot run, Steps length) {
    const mpz_class square = mpz_class(run.x) * run.x + mpz_class(run.y) * run.y;
    const auto part = [&](Steps of_run) -> Steps {
        const mpz_class stretched = mpz_class(of_run) * length;
        return sgn(stretched) * mpz_class(sqrt(stretched * stretched / square)).get_si();
    };
    return {part(run.y), part(-run.x)};
}

// An arc of half a turn at most bulges by no more than its radius r, nor than chord² / 4r.
Link chord(Spot start, Spot end, Rim rim) {
    const Wide span = length_of(end - start) + snap;
    const Wide bulge = std::min<Wide>(rim.radius, span * span / (4 * std::max<Wide>(rim.radius, 1)));
    return {start, end, static_cast<Steps>(bulge) + snap, rim};
}

bool is_beyond(Spot spot, const Link& link, Steps reach) {
    if (boxes_are_beyond({spot, spot}, link, reach)) return true;
    const Spot run = link.end - link.start;
    const Spot from_start = spot - link.start;
    const Spot from_end = spot - link.end;
    if (inner(from_start, run) <= 0) return inner(from_start, from_start) > Wide{reach} * reach;
    if (inner(from_end, run) >= 0) return inner(from_end, from_end) > Wide{reach} * reach;
    const Wide side = outer(run, from_start);
    return std::max(side, -side) > Wide{reach} * length_of(run);
}

bool cross(const Link& a, const Link& b) {
    return !boxes_are_beyond(a, b, 0) && is_left(a.start, 1, b) != is_left(a.end, 1, b) &&
           is_left(b.start, -1, a) != is_left(b.end, -1, a);
}

}  // namespace graze::oracle::tolerance
