#include "bench/suites/pair/workloads.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "bench/suites/pair/clusters.hpp"
#include "bench/suites/pair/graze_pairs.hpp"

namespace graze::bench {
namespace {

using Workloads = std::vector<PairWorkload>;

struct Kind {
    std::string name;
    figures::Maker make;
};

constexpr const char* half_hit = "The boxes overlap, and half hit.";

PairSizes convex_sizes() { return {{4, 8, 16, 256, 4096, 65536}, {4, 8, 256}}; }
PairSizes concave_sizes() { return {{16, 256, 4096, 65536}, {16, 256, 4096}}; }

PairWorkload pair_of(const Kind& a, const Kind& b) {
    PairWorkload workload{a.name + "-" + b.name, half_hit, a.make, b.make};
    if (b.make == figures::convex) {
        workload.about = "Convex, with E edges. " + workload.about;
        workload.sizes = convex_sizes();
        if (a.make == figures::convex || a.make == figures::point) workload.volume_sizes = {16, 4096};
    } else if (b.make == figures::star) {
        workload.about = "A star with E edges. " + workload.about;
        workload.sizes = concave_sizes();
    } else if (a.make == figures::point && b.make != figures::sector) {
        workload.about = "Half touch exactly, and half miss.";
        workload.place =
            b.make == figures::point ? placings::touching_or_near : placings::touching_or_overlapping;
    }
    return workload;
}

void add_pairs_of_kinds(Workloads& all) {
    using namespace figures;
    const std::array<Kind, 5> kinds{
        {{"point", point}, {"segment", segment}, {"arc", arc}, {"sector", sector}, {"polygon", convex}}};
    for (std::size_t a = 0; a < kinds.size(); ++a) {
        for (std::size_t b = a; b < kinds.size(); ++b) all.push_back(pair_of(kinds[a], kinds[b]));
    }
    all.push_back(pair_of({"disc", disc}, {"disc", disc}));
    all.push_back(pair_of({"disc", disc}, {"polygon", convex}));
    for (const Kind& kind : std::span(kinds).first(4)) all.push_back(pair_of(kind, {"star", star}));
}

PairWorkload two_of(const std::string& name, const std::string& what, figures::Maker make, PairSizes sizes,
                    std::vector<std::size_t> volume_sizes = {}) {
    return {name, what + " with E edges. " + half_hit, make, make, std::move(sizes), std::move(volume_sizes)};
}

void add_pairs_of_polygons(Workloads& all) {
    const PairSizes few{{16, 256, 4096}, {256}};
    all.push_back(two_of("stars", "Stars", figures::star, concave_sizes(), {16, 4096}));
    all.push_back(two_of("spirals", "Spiral bands", figures::spiral, concave_sizes()));
    all.push_back(two_of("slivers", "Long thin stars", figures::sliver, few, few.all));
    all.push_back(two_of("pies", "Slices of pie", figures::pie, few, few.all));
    all.push_back({.name = "locked",
                   .about = "Spiral bands with E edges, wound into each other without touching.",
                   .a = figures::spiral,
                   .b = figures::spiral,
                   .sizes = concave_sizes(),
                   .place = placings::wound_in,
                   .hitting = Hitting::none});
}

Geometry neighbouring_square(Random& random, std::size_t /*edges*/) {
    Pose origin;
    const auto [x, y] = placings::next_tile(random, {}, origin, {}).at;
    return Polygon{{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}}};
}

void add_tiles(Workloads& all) {
    all.push_back({.name = "tiles",
                   .about = "Unturned unit squares that touch exactly, along an edge or at a corner.",
                   .a = figures::unit_square,
                   .b = figures::unit_square,
                   .sizes = {{4}, {4}},
                   .place = placings::next_tile,
                   .hitting = Hitting::all});
    all.push_back({.name = "turned-tiles",
                   .about = "Neighbouring tiles of a map that has one arbitrary pose. They touch exactly.",
                   .a = figures::unit_square,
                   .b = neighbouring_square,
                   .sizes = {{4}, {4}},
                   .place = placings::same_pose,
                   .hitting = Hitting::all});
    all.push_back({.name = "rounded-tiles",
                   .about =
                       "Neighbouring tiles under one arbitrary turn, each at its own rounded place. They "
                       "touch but for that rounding, and half hit.",
                   .a = figures::unit_square,
                   .b = figures::unit_square,
                   .sizes = {{4}, {4}},
                   .place = placings::next_rounded_tile});
}

peers::PosedPair propose(Random& random, const PairWorkload& workload, const peers::PairCases& cases) {
    peers::PosedPair pair{static_cast<std::uint32_t>(random.below(cases.pool_a.size())),
                          static_cast<std::uint32_t>(random.below(cases.pool_b.size()))};
    const Point at{random.between(-100, 100), random.between(-100, 100)};
    pair.pose_a = Pose::degrees(at, random.degrees());
    pair.pose_b = workload.place(random, cases.pool_a[pair.a], pair.pose_a, cases.pool_b[pair.b]);
    return pair;
}

}  // namespace

std::span<const PairWorkload> pair_workloads() {
    static const Workloads workloads = [] {
        Workloads all;
        add_pairs_of_kinds(all);
        add_pairs_of_polygons(all);
        add_tiles(all);
        return all;
    }();
    return workloads;
}

const PairWorkload& pair_workload(const std::string& name) {
    if (name == cluster_workload().name) return cluster_workload();
    const auto all = pair_workloads();
    const auto found = std::ranges::find(all, name, &PairWorkload::name);
    if (found == all.end()) throw std::invalid_argument("there is no pair workload " + name);
    return *found;
}

peers::PairCases cases_of(const PairWorkload& workload, std::size_t edges, std::size_t count,
                          std::size_t most_in_a_pool) {
    Random random(edges);
    peers::PairCases cases;
    const std::size_t shapes = std::clamp<std::size_t>(65536 / edges, 2, most_in_a_pool);
    for (std::size_t i = 0; i < shapes; ++i) {
        cases.pool_a.push_back(workload.a(random, edges));
        cases.pool_b.push_back(workload.b(random, edges));
    }
    GrazePairs sorter;
    sorter.prepare(cases);

    for (std::size_t i = 0; i < count; ++i) {
        peers::PosedPair pair;
        // The attempts are few enough that a broken library is shown up as wrong, not by a hang.
        for (int attempt = 0; attempt < 200; ++attempt) {
            pair = propose(random, workload, cases);
            if (sorter.hits(pair) == workload.should_hit(i)) break;
        }
        cases.pairs.push_back(pair);
    }
    return cases;
}

}  // namespace graze::bench
