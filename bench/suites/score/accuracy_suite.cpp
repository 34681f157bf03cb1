#include "bench/suites/score/accuracy_suite.hpp"

#include <algorithm>

#include "bench/harness/random.hpp"
#include "core/src/base/overloaded.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

/// In order of angle, and all of length 5, so that exact contacts are easy to make.
constexpr std::array<Point, 6> headings{{{5, 0}, {4, 3}, {3, 4}, {0, 5}, {-3, 4}, {-4, 3}}};

Point along(Point start, Point heading, double factor) {
    return {start.x + heading.x * factor, start.y + heading.y * factor};
}

double any_factor(Random& random) { return static_cast<double>(4 + random.below(9)) / 32; }
Point any_heading(Random& random) { return headings.at(random.below(headings.size())); }

Geometry point(Random& /*random*/) { return Point{}; }
Geometry disc(Random& random) { return Circle{{}, 5 * any_factor(random)}; }

Geometry segment(Random& random) {
    const Point heading = any_heading(random);
    const double factor = any_factor(random);
    return Segment{along({}, heading, -factor), along({}, heading, factor)};
}

/// Of three quarters of a turn.
Geometry sector(Random& random) {
    const auto [x, y] = any_heading(random);
    return Sector{{}, 5 * any_factor(random), {x, y}, {y, -x}};
}

/// Of 4, 6 or 8 corners about the origin. Each edge has an opposite one, so the ring closes.
Ring convex_ring(Random& random) {
    std::vector<Point> edges(headings.begin(), headings.end());
    for (const std::size_t kept = 2 + random.below(3); edges.size() > kept;)
        edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(random.below(edges.size())));
    Point corner;
    for (Point& edge : edges) {
        edge = along({}, edge, any_factor(random));
        corner = along(corner, edge, -0.5);
    }
    Ring ring;
    for (const double way : {1, -1}) {
        for (const Point edge : edges) ring.push_back(corner = along(corner, edge, way));
    }
    return ring;
}

Geometry convex(Random& random) { return Polygon{{convex_ring(random)}}; }

Geometry notched(Random& random) {
    Ring ring = convex_ring(random);
    ring.emplace_back();
    return Polygon{{ring}};
}

/// The farthest point in a direction of length 5: the middle of an edge, if one faces that way.
Point extreme_point(const Geometry& geometry, Point way) {
    const auto among = [&](const Ring& corners) {
        const auto height = [&](Point corner) { return corner.x * way.x + corner.y * way.y; };
        const auto is_lower = [&](Point a, Point b) { return height(a) < height(b); };
        const Point first = *std::max_element(corners.begin(), corners.end(), is_lower);
        const Point last = *std::max_element(corners.rbegin(), corners.rend(), is_lower);
        return along(along({}, first, 0.5), last, 0.5);
    };
    return std::visit(Overloaded{[&](const Segment& ends) {
                                     return among({ends.a, ends.b});
                                 },
                                 [&](const Polygon& polygon) { return among(polygon.rings.front()); },
                                 [&](const Circle& round) { return along({}, way, round.radius / 5); },
                                 [&](const Sector& round) { return along({}, way, round.radius / 5); },
                                 [](const auto& /*point*/) { return Point{}; }},
                      geometry);
}

void bring_into_contact(PairCase& pair, Random& random) {
    const Point heading = any_heading(random);
    const Point way = along({}, {heading.y, -heading.x}, random.coin() ? 1 : -1);
    const Point contact =
        along(extreme_point(pair.b.geometry, way), extreme_point(pair.a.geometry, along({}, way, -1)), -1);
    pair.a.pose.at = along(contact, way, (static_cast<double>(random.below(3)) - 1) * 0x1p-30);
}

void scatter(PairCase& pair, double offset, Random& random) {
    for (Placed* shape : {&pair.a, &pair.b}) {
        const Point at{offset + random.between(-1.5, 1.5), offset + random.between(-1.5, 1.5)};
        shape->pose = Pose::degrees(at, random.degrees());
    }
}

struct Kinds {
    Geometry (*a)(Random&);
    Geometry (*b)(Random&);
    bool is_timed = false;
};

constexpr std::array<Kinds, 8> all_kinds{{{convex, convex, true},
                                          {segment, convex, true},
                                          {point, convex, true},
                                          {segment, segment, true},
                                          {disc, disc},
                                          {disc, convex},
                                          {notched, notched},
                                          {sector, convex}}};

}  // namespace

std::vector<CaseSet> accuracy_suite(Setting setting, std::size_t cases) {
    std::vector<CaseSet> case_sets;
    for (const Kinds& kinds : all_kinds) {
        Random random(case_sets.size());
        CaseSet& case_set = case_sets.emplace_back(CaseSet{.is_timed = kinds.is_timed});
        while (case_set.pairs.size() < cases) {
            PairCase& pair = case_set.pairs.emplace_back(PairCase{{kinds.a(random)}, {kinds.b(random)}});
            if (setting == Setting::touching) {
                bring_into_contact(pair, random);
            } else {
                scatter(pair, setting == Setting::far ? 1e6 : 0, random);
            }
            case_set.hits.push_back(oracle::ask_cgal(pair).value());
        }
    }
    return case_sets;
}

}  // namespace graze::bench
