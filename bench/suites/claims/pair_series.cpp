#include <array>

#include "bench/suites/claims/series.hpp"
#include "bench/suites/claims/worst_cases.hpp"
#include "bench/suites/pair/workloads.hpp"
#include "core/src/base/overloaded.hpp"

namespace graze::bench::claims {
namespace {

using AllSeries = std::vector<Series>;

constexpr std::size_t average_cases = 64;
constexpr std::size_t shapes_in_a_pool = 2;

Series of_pairs(const char* claim, int exponent, const PairWorkload& pairs, std::size_t least_edges,
                std::size_t cases = average_cases) {
    return {claim,       pairs.name,
            pairs.about, edges_from(least_edges),
            exponent,    [=](std::size_t edges) { return cases_of(pairs, edges, cases, shapes_in_a_pool); }};
}

PairWorkload renamed(const std::string& workload, std::string name, std::string about) {
    PairWorkload copy = pair_workload(workload);
    copy.name = std::move(name);
    copy.about = std::move(about);
    return copy;
}

peers::PairCases magnified(peers::PairCases cases, double factor) {
    const auto grow_point = [&](Point& point) { point = {factor * point.x, factor * point.y}; };
    const auto grow_round = [&](auto& round) {
        grow_point(round.center);
        round.radius *= factor;
    };
    const auto grow_segment = [&](Segment& segment) {
        grow_point(segment.a);
        grow_point(segment.b);
    };
    const Overloaded grow{grow_point, grow_segment, [&](Arc& arc) { grow_round(arc); },
                          [&](Sector& sector) { grow_round(sector); }, [](auto& /*other*/) {}};
    for (Geometry& shape : cases.pool_a) std::visit(grow, shape);
    for (Geometry& shape : cases.pool_b) std::visit(grow, shape);
    for (peers::PosedPair& pair : cases.pairs) {
        grow_point(pair.pose_a.at);
        grow_point(pair.pose_b.at);
    }
    return cases;
}

constexpr std::array simple_kinds{"point", "segment", "arc", "sector"};

// These have no edges to multiply. Their size would tell if a curve were cut into pieces of some length.
void add_simple_pairs(AllSeries& all) {
    const Axis scale{"size", {1, 16, 256, 4096, 65536}, 256};
    for (std::size_t a = 0; a < simple_kinds.size(); ++a) {
        for (std::size_t b = a; b < simple_kinds.size(); ++b) {
            const std::string kinds = std::string(simple_kinds.at(a)) + "-" + simple_kinds.at(b);
            const PairWorkload& pairs = pair_workload(kinds);
            all.push_back({"C1", pairs.name, pairs.about, scale, 0, [&pairs](std::size_t size) {
                               return magnified(cases_of(pairs, 1, average_cases), size);
                           }});
        }
    }
}

Pose apart(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    const Direction way = Direction::degrees(random.degrees());
    const double reach = 3 / std::hypot(way.x, way.y);
    return Pose::degrees({pose_a.at.x + reach * way.x, pose_a.at.y + reach * way.y}, random.degrees());
}

Pose concentric(Random& random, const Geometry& /*a*/, Pose& pose_a, const Geometry& /*b*/) {
    return Pose::degrees(pose_a.at, random.degrees());
}

PairWorkload built(std::string name, std::string about, figures::Maker a, figures::Maker b,
                   placings::Placing place, Hitting hitting) {
    return {.name = std::move(name),
            .about = std::move(about),
            .a = a,
            .b = b,
            .place = place,
            .hitting = hitting};
}

void add_volumes(AllSeries& all) {
    using figures::convex;
    using figures::star;
    for (const PairWorkload& pairs :
         {built("outer", "Two stars whose outer bounds miss.", star, star, apart, Hitting::none),
          built("inner", "Two convex polygons about one centre.", convex, convex, concentric,
                Hitting::all)}) {
        all.push_back(of_pairs("C2", 0, pairs, 4));
    }
}

void add_one_polygon(AllSeries& all) {
    for (const std::string kind : simple_kinds) {
        const std::string about = "Against a convex polygon. The boxes overlap, and half hit.";
        all.push_back(of_pairs("C3", 1, renamed(kind + "-polygon", kind, about), 4));
    }
    const char* about = "Worst case: a disc that just clears every inner edge of a collar.";
    all.push_back(of_pairs("C3", 1, built("collar", about, neck, collar, concentric, Hitting::none), 16, 4));
}

void add_two_polygons(AllSeries& all) {
    const auto add_average = [&](const char* name, const std::string& what, figures::Maker a,
                                 figures::Maker b) {
        const std::string about = "Average: " + what + ". The boxes overlap, and half hit.";
        all.push_back(of_pairs("C4", 1, built(name, about, a, b, placings::overlapping, Hitting::half), 4));
    };
    const auto small_star = [](Random& random, std::size_t /*edges*/) { return figures::star(random, 16); };
    add_average("convex", "two convex polygons", figures::convex, figures::convex);
    add_average("stars", "two stars", figures::star, figures::star);
    add_average("mixed", "a star of 16 edges and one of E", small_star, figures::star);

    const PairWorkload combs =
        built("combs", "Worst case: combs that mesh without touching.", comb, comb, meshed, Hitting::none);
    const PairWorkload spirals =
        renamed("locked", "spirals", "Worst case: spirals wound into each other without touching.");
    all.push_back(of_pairs("C4", 2, combs, 16, 1));
    all.push_back(of_pairs("C4", 2, spirals, 64, 1));
}

}  // namespace

std::vector<Series> pair_series() {
    AllSeries all;
    add_simple_pairs(all);
    add_volumes(all);
    add_one_polygon(all);
    add_two_polygons(all);
    return all;
}

}  // namespace graze::bench::claims
