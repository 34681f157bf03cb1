#include "oracle/engines/peers/rings.hpp"

#include <algorithm>
#include <cmath>

namespace graze::peers {
namespace {

double twice_area(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

bool precedes(Point a, Point b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

// A pentagram turns left at every corner too, but passes a leftmost corner on each of its rounds.
bool turns_left_once_round(const Ring& ring, double margin) {
    int rounds = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        const Point c = ring[(i + 2) % ring.size()];
        if (twice_area(a, b, c) <= margin * (std::abs(c.x - a.x) + std::abs(c.y - a.y))) return false;
        rounds += precedes(b, a) && precedes(b, c);
    }
    return rounds == 1;
}

}  // namespace

bool is_plain(const Polygon& polygon) {
    const auto has_three_corners = [](const Ring& ring) {
        return ring.size() > 3 || (ring.size() == 3 && ring.front() != ring.back());
    };
    return !polygon.open && !polygon.rings.empty() && std::ranges::all_of(polygon.rings, has_three_corners);
}

Ring corners_of(Ring ring) {
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    return ring;
}

std::optional<Ring> convex_corners(const Polygon& polygon, double margin) {
    if (!is_plain(polygon) || polygon.rings.size() > 1) return std::nullopt;
    Ring ring = corners_of(polygon.rings.front());
    if (twice_area(ring[0], ring[1], ring[2]) < 0) std::ranges::reverse(ring);
    if (!turns_left_once_round(ring, margin)) return std::nullopt;
    return ring;
}

}  // namespace graze::peers
