#include "bench/suites/claims/worst_cases.hpp"

#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::bench::claims {
namespace {

constexpr double collar_turns = 0.9;

/// Out along the outer side and back along the inner. `inner` gives its radius at a share of the way.
template <class Radius>
Polygon band(std::size_t edges, double turns, double width, const Radius& inner) {
    const std::size_t side = edges / 2;
    Ring ring(2 * side);
    for (std::size_t i = 0; i < side; ++i) {
        const double share = static_cast<double>(i) / (side - 1);
        const double angle = 2 * std::numbers::pi * turns * share;
        const auto at = [&](double radius) {
            return Point{radius * std::cos(angle), radius * std::sin(angle)};
        };
        ring[i] = at(inner(share) + width);
        ring[2 * side - 1 - i] = at(inner(share));
    }
    return {{ring}};
}

}  // namespace

// Each of the naive method's triangles is a tooth or the back, so none of them gives a false hit.
Geometry comb(Random& /*random*/, std::size_t edges) {
    const std::size_t teeth = edges / 2 - 1;
    Ring ring;
    for (std::size_t i = 0; i <= 2 * teeth; ++i)
        ring.push_back({(teeth - static_cast<double>(i)) / 2, 2.0 * (i % 2)});
    ring.push_back({0, -1});
    return Polygon{{ring}};
}

// So deep that the incentre of every tooth is within the other comb's bound.
Pose meshed(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    return {peers::RoundedTransform::of(pose_a)(Point{0.5, random.between(2.2, 2.3)}),
            {-pose_a.turn.q, pose_a.turn.p}};
}

Geometry collar(Random& /*random*/, std::size_t edges) {
    return band(edges, collar_turns, 0.25, [](double /*share*/) { return 1.0; });
}

// The gap is the same at every size, so that every size needs the same precision.
Geometry neck(Random& /*random*/, std::size_t edges) {
    const double to_middle = std::cos(std::numbers::pi * collar_turns / (edges / 2.0 - 1));
    return Circle{{}, to_middle - 1e-9};
}

// A turn by 1/copies takes corners to the rays of corners, so the edges of two strands stay side by side.
Polygon strand(std::size_t copies) {
    const double turns = 1 - 0.5 / copies;
    return band(4 * copies, turns, 0.5 / copies, [&](double share) { return 1 + turns * share; });
}

}  // namespace graze::bench::claims
