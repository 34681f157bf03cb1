#include <algorithm>
#include <cmath>
#include <limits>

#include <gmpxx.h>

#include "oracle/engines/traits/simple_ring.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::oracle {
namespace {

/// 1 if `c` is left of the line from `a` to `b`, −1 if right, else 0.
int side(Point a, Point b, Point c) {
    const double first = (b.x - a.x) * (c.y - a.y);
    const double second = (b.y - a.y) * (c.x - a.x);
    // Four roundings of 2⁻⁵³ each, and any underflow.
    const double error = (std::abs(first) + std::abs(second)) * 0x1p-50 + std::numeric_limits<double>::min();
    if (std::abs(first - second) > error) return first > second ? 1 : -1;
    using Ratio = mpq_class;
    return sgn((Ratio(b.x) - a.x) * (Ratio(c.y) - a.y) - (Ratio(b.y) - a.y) * (Ratio(c.x) - a.x));
}

Segment edge_of(const Ring& ring, std::size_t i) {
    return {ring[i % ring.size()], ring[(i + 1) % ring.size()]};
}

bool meet(const Segment& s, const Segment& t) {
    const auto spans_meet = [&](double Point::*axis) {
        return std::max(s.a.*axis, s.b.*axis) >= std::min(t.a.*axis, t.b.*axis) &&
               std::max(t.a.*axis, t.b.*axis) >= std::min(s.a.*axis, s.b.*axis);
    };
    return spans_meet(&Point::x) && spans_meet(&Point::y) && side(s.a, s.b, t.a) * side(s.a, s.b, t.b) <= 0 &&
           side(t.a, t.b, s.a) * side(t.a, t.b, s.b) <= 0;
}

/// For a simple ring.
bool is_convex(const Ring& ring) {
    int turns = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        turns += side(ring[i], edge_of(ring, i).b, edge_of(ring, i + 1).b);
    return std::abs(turns) == std::ssize(ring);
}

bool keep_apart(const Ring& a, const Ring& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (meet(edge_of(a, i), edge_of(b, j))) return false;
        }
    }
    return true;
}

/// For rings that keep apart.
bool encloses(const Ring& outer, const Ring& inner) {
    const Point point = inner.front();
    bool inside = false;
    for (std::size_t i = 0; i < outer.size(); ++i) {
        const auto [a, b] = edge_of(outer, i);
        if ((a.y > point.y) != (b.y > point.y) && (side(a, b, point) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

bool are_shell_and_holes(const std::vector<Ring>& rings) {
    for (std::size_t i = 0; i < rings.size(); ++i) {
        for (std::size_t j = i + 1; j < rings.size(); ++j) {
            if (encloses(rings[i], rings[j]) != (i == 0) || encloses(rings[j], rings[i]) ||
                !keep_apart(rings[i], rings[j])) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

Trait trait_of(const Polygon& polygon) {
    std::vector<Ring> rings = polygon.rings;
    for (Ring& ring : rings) {
        if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    }
    if (rings.empty() || !std::ranges::all_of(rings, is_simple)) return Trait::tangled;
    if (rings.size() == 1) return is_convex(rings.front()) ? Trait::convex : Trait::concave;
    return are_shell_and_holes(rings) ? Trait::holed : Trait::tangled;
}

}  // namespace graze::oracle
