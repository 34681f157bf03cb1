#include "bench/pair/workloads.hpp"

#include <array>

#include <graze/graze.hpp>

#include "bench/shapes/bounds.hpp"

namespace graze::bench {
namespace {

using Sizes = std::vector<std::size_t>;

/// Anywhere that the boxes overlap.
Pose overlapping(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b) {
    const Turn turn = Turn::degrees(random.degrees());
    const Box fixed = tight_box(a, Motion::of(pose_a));
    const Box free = tight_box(b, Motion::of({{}, turn}));
    return {{random.between(fixed.min.x - free.max.x, fixed.max.x - free.min.x),
             random.between(fixed.min.y - free.max.y, fixed.max.y - free.min.y)},
            turn};
}

/// Chance never puts a point on a curve, but a shared origin does, whatever the turns.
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

struct Kind {
    std::string name;
    figures::Maker make;
};

PairWorkload pair_of(const Kind& a, const Kind& b) {
    PairWorkload workload{a.name + "-" + b.name, "The boxes overlap, and half hit.", a.make, b.make,
                          overlapping};
    if (b.make == figures::convex) {
        workload.about = "Convex, with E edges. " + workload.about;
        workload.sizes = {4, 8, 16, 64, 256, 1024, 4096};
        workload.quick_sizes = {4, 8, 16, 64};
    } else if (a.make == figures::point && b.make != figures::sector) {
        workload.about = "Half touch exactly, and half miss.";
        workload.place = b.make == figures::point ? touching_or_near : touching_or_overlapping;
    }
    return workload;
}

std::vector<PairWorkload> list_workloads() {
    using namespace figures;
    const std::array<Kind, 5> kinds{
        {{"point", point}, {"segment", segment}, {"arc", arc}, {"sector", sector}, {"polygon", convex}}};
    std::vector<PairWorkload> all;
    for (std::size_t a = 0; a < kinds.size(); ++a) {
        for (std::size_t b = a; b < kinds.size(); ++b) all.push_back(pair_of(kinds[a], kinds[b]));
    }
    all.push_back(pair_of({"disc", disc}, {"disc", disc}));
    all.push_back(pair_of({"disc", disc}, {"polygon", convex}));

    const Sizes full{16, 64, 256, 1024, 4096};
    const Sizes quick{16, 64, 256, 1024};
    all.push_back({"stars", "Stars with E edges. The boxes overlap, and half hit.", star, star, overlapping,
                   full, quick});
    all.push_back({"spirals", "Spiral bands with E edges. The boxes overlap, and half hit.", spiral, spiral,
                   overlapping, full, quick});
    all.push_back({"locked", "Spiral bands with E edges, wound into each other without touching.", spiral,
                   spiral, wound_in, full, quick, Hitting::none});
    all.push_back({"tiles",
                   "Unturned unit squares that touch exactly, along an edge or at a corner.",
                   unit_square,
                   unit_square,
                   next_tile,
                   {4},
                   {4},
                   Hitting::all});
    return all;
}

PosedPair propose(Random& random, const PairWorkload& workload, const PairCases& cases) {
    PosedPair pair{static_cast<std::uint32_t>(random.below(cases.pool_a.size())),
                   static_cast<std::uint32_t>(random.below(cases.pool_b.size()))};
    const Point at{random.between(-100, 100), random.between(-100, 100)};
    pair.pose_a = Pose::degrees(at, random.degrees());
    pair.pose_b = workload.place(random, cases.pool_a[pair.a], pair.pose_a, cases.pool_b[pair.b]);
    return pair;
}

}  // namespace

std::span<const PairWorkload> pair_workloads() {
    static const std::vector<PairWorkload> workloads = list_workloads();
    return workloads;
}

PairCases cases_of(const PairWorkload& workload, std::size_t edges, std::size_t count) {
    Random random(edges);
    PairCases cases;
    for (int i = 0; i < 16; ++i) {
        cases.pool_a.push_back(workload.a(random, edges));
        cases.pool_b.push_back(workload.b(random, edges));
    }
    const std::vector<Shape> a(cases.pool_a.begin(), cases.pool_a.end());
    const std::vector<Shape> b(cases.pool_b.begin(), cases.pool_b.end());

    for (std::size_t i = 0; i < count; ++i) {
        const bool wanted = workload.hitting == Hitting::half ? i % 2 == 0 : workload.hitting == Hitting::all;
        PosedPair pair;
        // The attempts are few enough that a broken library is shown up by the oracle, not by a hang.
        for (int attempt = 0; attempt < 200; ++attempt) {
            pair = propose(random, workload, cases);
            if (hits(a[pair.a], pair.pose_a, b[pair.b], pair.pose_b) == wanted) break;
        }
        cases.pairs.push_back(pair);
    }
    random.shuffle(cases.pairs);
    return cases;
}

}  // namespace graze::bench
