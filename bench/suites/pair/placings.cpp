#include "bench/suites/pair/placings.hpp"

#include <array>

#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench::placings {

Pose overlapping(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b) {
    const Turn turn = Turn::degrees(random.degrees());
    const Box fixed = tight_box(a, RoundedTransform::of(pose_a));
    const Box free = tight_box(b, RoundedTransform::of({{}, turn}));
    return {{random.between(fixed.min.x - free.max.x, fixed.max.x - free.min.x),
             random.between(fixed.min.y - free.max.y, fixed.max.y - free.min.y)},
            turn};
}

Pose touching_or_overlapping(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b) {
    return random.coin() ? Pose::degrees(pose_a.at, random.degrees()) : overlapping(random, a, pose_a, b);
}

Pose touching_or_near(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    const double gap = random.coin() ? 0 : random.between(-1, 1);
    return Pose::degrees({pose_a.at.x + gap, pose_a.at.y - gap}, random.degrees());
}

Pose wound_in(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    const double angle = random.degrees();
    pose_a.turn = Turn::degrees(angle);
    return Pose::degrees(
        {pose_a.at.x + random.between(-1e-4, 1e-4), pose_a.at.y + random.between(-1e-4, 1e-4)},
        angle + random.between(170, 190));
}

Pose next_tile(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    constexpr std::array<Point, 8> steps{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const Point step = steps[random.below(steps.size())];
    pose_a = {{std::floor(pose_a.at.x), std::floor(pose_a.at.y)}};
    return {{pose_a.at.x + step.x, pose_a.at.y + step.y}};
}

Pose next_rounded_tile(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b) {
    const Turn turn = pose_a.turn;
    const RoundedTransform map = RoundedTransform::of({{}, turn});
    const Point cell_b = next_tile(random, a, pose_a, b).at;
    pose_a = {map(pose_a.at), turn};
    return {map(cell_b), turn};
}

Pose same_pose(Random& /*random*/, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    return pose_a;
}

}  // namespace graze::bench::placings
