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

/// They touch along a line of that heading, or nearly.
void bring_into_contact(PairCase& pair, Point heading, Random& random) {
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

PairCase pair_of(const Kinds& kinds, Setting setting, Random& random) {
    PairCase pair{{kinds.a(random)}, {kinds.b(random)}};
    if (setting == Setting::touching) {
        bring_into_contact(pair, any_heading(random), random);
    } else {
        scatter(pair, setting == Setting::far ? 1e6 : 0, random);
    }
    return pair;
}

/// From 5 away, through the place where `a` would stand in a pair, and as far again.
SweepCase slide_of(const Kinds& kinds, Setting setting, Random& random) {
    PairCase pair = pair_of(kinds, Setting::ordinary, random);
    const Point heading = any_heading(random);
    if (setting == Setting::touching) {
        pair.a.pose = pair.b.pose = {};
        bring_into_contact(pair, heading, random);
    }
    pair.a.pose.at = along(pair.a.pose.at, heading, -1);
    return {pair.a, pair.b, Slide{along({}, heading, 2)}};
}

SceneCase churning_scene(Random& random) {
    constexpr Index bodies = 32;
    const auto anywhere = [&] {
        const Point at{random.between(-12, 12), random.between(-12, 12)};
        return Pose::degrees(at, random.degrees());
    };
    SceneCase scene;
    while (scene.shapes.size() < bodies) scene.shapes.push_back({{convex(random), anywhere()}});
    for (Index gone = 0; gone < 3; ++gone) {
        Frame& frame = scene.frames.emplace_back(Frame{{gone}, {{{convex(random), anywhere()}}}});
        for (Index body = gone + 1; body < bodies; ++body) frame.move.push_back({body, anywhere()});
    }
    return scene;
}

/// Nothing if it does not suit the query: a depth needs a hit, and a distance or a cast a miss.
std::optional<Problem> case_for(QueryKind ask, const Kinds& kinds, Setting setting, Random& random) {
    if (ask == QueryKind::scene) return churning_scene(random);
    if (ask == QueryKind::ray || ask == QueryKind::slide) {
        SweepCase sweep = slide_of(kinds, setting, random);
        if (oracle::ask_cgal(PairCase{sweep.a, sweep.b}).value()) return std::nullopt;
        return sweep;
    }
    PairCase pair = pair_of(kinds, setting, random);
    if (ask != QueryKind::hit && oracle::ask_cgal(pair) != (ask == QueryKind::depth)) return std::nullopt;
    return pair;
}

}  // namespace

std::vector<CaseSet> accuracy_suite(const ScoreTable& table, std::size_t cases) {
    std::vector<CaseSet> case_sets;
    const auto add = [&](const Kinds& kinds, Setting setting) {
        Random random(case_sets.size());
        CaseSet& case_set = case_sets.emplace_back(CaseSet{.is_timed = kinds.is_timed});
        while (case_set.cases.size() < cases) {
            if (std::optional<Problem> problem = case_for(table.ask, kinds, setting, random))
                case_set.cases.push_back(*std::move(problem));
        }
    };
    if (table.ask == QueryKind::hit) {
        for (const Kinds& kinds : all_kinds) add(kinds, table.setting);
        return case_sets;
    }
    const auto first = table.ask == QueryKind::ray ? point : convex;
    add({first, convex, true}, Setting::ordinary);
    if (table.ask == QueryKind::distance) add({point, convex, true}, Setting::ordinary);
    if (table.ask != QueryKind::scene) add({first, convex}, Setting::touching);
    return case_sets;
}

}  // namespace graze::bench
