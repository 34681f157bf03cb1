#include "core/src/shape/prepare/convex_winding.hpp"

#include <cmath>

#include "core/src/numeric/vec.hpp"

namespace graze::prepare {
namespace {

using exact::Sign;
using exact::vec;
using Vector = exact::Vec<double>;

Vector edge_of(std::span<const Point> corners, std::size_t i) {
    return vec<double>(corners[i + 1 < corners.size() ? i + 1 : 0]) - vec<double>(corners[i]);
}

}  // namespace

/// Each product is off by 3u and their difference by one more; the floor covers
/// underflow. It also keeps each edge's square normal: the other edge of a form is below 2⁴², so this one is
/// above 2⁻⁴⁴².
Sign sure_turn(Vector before, Vector after) {
    const double left = before.x * after.y;
    const double right = before.y * after.x;
    const double bound = (std::abs(left) + std::abs(right)) * 0x1p-50 + 0x1p-400;
    return std::abs(left - right) > bound ? exact::sign(left - right) : Sign::zero;
}

Sign convex_winding(std::span<const Point> corners) {
    const auto rises = [](Vector edge) { return edge.y > 0 || (edge.y == 0 && edge.x > 0); };
    const std::size_t edges = corners.size();
    Vector before = edge_of(corners, edges - 1);
    const Sign winding = sure_turn(before, edge_of(corners, 0));
    const bool may_wind_twice = edges > 4;  // Each turn is less than half a round.
    int rounds = 0;
    for (std::size_t i = 0; i < edges; ++i) {
        const Vector after = edge_of(corners, i);
        if (sure_turn(before, after) != winding) return Sign::zero;
        if (may_wind_twice) rounds += rises(after) && !rises(before) ? 1 : 0;
        before = after;
    }
    return !may_wind_twice || rounds == 1 ? winding : Sign::zero;
}

}  // namespace graze::prepare
