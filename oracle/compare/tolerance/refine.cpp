#include "oracle/compare/tolerance/refine.hpp"

#include <cmath>
#include <utility>

namespace graze::oracle::tolerance {
namespace {

/// Two arcs on one circle are near everywhere, and would be cut without end.
constexpr std::size_t most_arcs = 256;

bool is_near(const GridEdge& a, const GridEdge& b, Steps tolerance) {
    const Steps reach = tolerance + 2 * (a.slack + b.slack);
    if (boxes_are_beyond(a, b, reach)) return false;
    return crosses(a, b) || !is_beyond(a.start, b, reach) || !is_beyond(a.end, b, reach) ||
           !is_beyond(b.start, a, reach) || !is_beyond(b.end, a, reach);
}

bool is_near(const GridEdge& edge, const Piece& piece, Steps tolerance) {
    return std::ranges::any_of(piece.paths, [&](const EdgeChain& path) {
        return std::ranges::any_of(path,
                                   [&](const GridEdge& other) { return is_near(edge, other, tolerance); });
    });
}

/// Halves each arc that needs it, and says whether any did.
bool halve_arcs(Piece& piece, const Piece& other, Steps tolerance) {
    if (piece.paths.size() != 1 || piece.paths.front().size() > most_arcs) return false;
    // A chord that bulges by several snaps is so long that its normal lies within the arc.
    const Steps straight_enough = std::max(8 * snap, tolerance / 128);
    EdgeChain halved;
    for (const GridEdge& edge : piece.paths.front()) {
        if (edge.rim && edge.slack > straight_enough &&
            (edge.slack > edge.rim->radius / 16 || is_near(edge, other, tolerance))) {
            const GridPoint middle = edge.rim->center + right_of(edge.end - edge.start, edge.rim->radius);
            halved.insert(halved.end(),
                          {chord(edge.start, middle, *edge.rim), chord(middle, edge.end, *edge.rim)});
        } else {
            halved.push_back(edge);
        }
    }
    std::swap(halved, piece.paths.front());
    return halved.size() < piece.paths.front().size();
}

/// The shares of the way along an edge at which it starts, meets the piece and ends, in order. Any would be
/// sound, so they may be rounded.
std::vector<long double> meetings(const GridEdge& edge, const Piece& piece) {
    std::vector<long double> shares{0, 1};
    for (const EdgeChain& path : piece.paths) {
        for (const GridEdge& other : path) {
            if (!is_near(edge, other, 0)) continue;
            const GridPoint run = other.end - other.start;
            const auto across = static_cast<long double>(cross(edge.end - edge.start, run));
            const auto ahead = static_cast<long double>(cross(other.start - edge.start, run));
            if (across != 0) shares.push_back(std::clamp(ahead / across, 0.0L, 1.0L));
        }
    }
    std::ranges::sort(shares);
    return shares;
}

GridPoint at_share(const GridEdge& edge, long double share) {
    const auto parts = static_cast<Steps>(std::ldexp(share, 62));
    const GridPoint run = edge.end - edge.start;
    return edge.start + GridPoint{static_cast<Steps>(Int128{run.x} * parts >> 62),
                                  static_cast<Steps>(Int128{run.y} * parts >> 62)};
}

Piece cut_between_meetings(Piece piece, const Piece& other) {
    for (EdgeChain& path : piece.paths) {
        EdgeChain cut;
        for (GridEdge edge : path) {
            const GridEdge whole = edge;
            const std::vector<long double> shares = meetings(whole, other);
            for (std::size_t i = 1; i < shares.size(); ++i) {
                const GridPoint corner = at_share(whole, (shares[i - 1] + shares[i]) / 2);
                cut.push_back({std::exchange(edge.start, corner), corner, edge.slack});
            }
            cut.push_back(edge);
        }
        path = std::move(cut);
    }
    return piece;
}

}  // namespace

void refine(Piece& a, Piece& b, Steps tolerance) {
    for (bool changed = true; changed;) {
        changed = halve_arcs(a, b, tolerance);
        changed = halve_arcs(b, a, tolerance) || changed;
    }
    Piece cut_a = cut_between_meetings(a, b);
    b = cut_between_meetings(std::move(b), a);
    a = std::move(cut_a);
}

}  // namespace graze::oracle::tolerance
