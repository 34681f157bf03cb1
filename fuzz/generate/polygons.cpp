#include "fuzz/generate/polygons.hpp"

#include <algorithm>

#include "fuzz/generate/outlines.hpp"

namespace graze::fuzz::generate {
namespace {

using Rings = std::vector<Ring>;

Ring random_ring(NumberPool& pool, int corners) {
    Ring ring;
    while (std::ssize(ring) < corners) ring.push_back(pool.point());
    return ring;
}

Rings triangle(NumberPool& pool) { return {random_ring(pool, 3)}; }
Rings tangle(NumberPool& pool) { return {random_ring(pool, pool.choices.between(4, 7))}; }

Rings box(NumberPool& pool) {
    const Point corner = pool.point();
    return {rectangle(corner, {pool.span(), pool.span()})};
}

/// Distinct whole vectors, in counter-clockwise order.
std::vector<Point> fan(Choices& choices, int about) {
    static const std::vector<Point> quadrant{{5, 0}, {5, 1}, {4, 2}, {4, 3}, {4, 4}, {3, 4}, {2, 4}, {1, 5}};
    std::vector<Point> spokes;
    for (const Point quarter : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        for (const Point spoke : quadrant) {
            if (choices.between(1, 32) <= about) spokes.push_back(spoke * quarter);
        }
    }
    return spokes;
}

Rings star(NumberPool& pool, int about) {
    const Point center = pool.point();
    Ring ring = fan(pool.choices, about);
    for (Point& corner : ring) corner = center + corner * (pool.span() / 4);
    return {ring};
}

Rings small_star(NumberPool& pool) { return star(pool, 6); }
Rings large_star(NumberPool& pool) { return star(pool, 26); }

/// Each edge is matched by an opposite one, so the ring closes.
Rings convex(NumberPool& pool) {
    const double unit = pool.span() / 8;
    std::vector<Point> edges = fan(pool.choices, pool.choices.pick({6, 6, 8, 24}));
    std::erase_if(edges, [](Point edge) { return edge.y < 0 || (edge.y == 0 && edge.x < 0); });
    Ring ring;
    Point corner = pool.point();
    for (const double way : {unit, -unit}) {
        for (const Point edge : edges) ring.push_back(corner = corner + edge * way);
    }
    return {ring};
}

/// Full of level edges and corners at one height, which trouble a count of crossings.
Rings skyline(NumberPool& pool) {
    const Point base = pool.point();
    const double width = pool.span() / 2;
    const int towers = pool.choices.pick({2, 2, 3, 3, 4, 18});
    Ring ring{base + Point{towers * width, 0}, base};
    for (int i = 0; i < towers; ++i) {
        const double height = pool.span();
        ring.insert(ring.end(), {base + Point{i * width, height}, base + Point{(i + 1) * width, height}});
    }
    return {ring};
}

/// Copies of a ring about one point: a shell, a hole, and perhaps an island in the hole.
Rings nested(NumberPool& pool) {
    const Ring outline =
        pool.choices.one_in(2) ? rectangle({-1, -1}, {2, 2}) : Ring{{2, -1}, {0, 2}, {-2, -1}};
    const Point center = pool.point();
    Rings rings(pool.choices.between(2, 3), outline);
    double size = 0;
    for (Ring& ring : rings) {
        size += pool.span();
        for (Point& corner : ring) corner = center + corner * size;
    }
    std::ranges::reverse(rings);
    return rings;
}

Rings archipelago(NumberPool& pool) {
    const double size = pool.span() / 4;
    const Ring island = pool.choices.one_in(2) ? rectangle({}, {size, size}) : Ring{{}, {size, 0}, {0, size}};
    Rings rings(pool.choices.pick({2, 2, 3, 4, 12}), island);
    for (Ring& ring : rings) {
        const Point place = pool.point();
        for (Point& corner : ring) corner = corner + place;
    }
    if (pool.choices.one_in(3)) rings.push_back(rectangle(Point{size, size} * -16, Point{size, size} * 32));
    return rings;
}

template <Ring (*Outline)(NumberPool&)>
Rings lone(NumberPool& pool) {
    return {Outline(pool)};
}

/// Adds one of the flaws that real files have.
void add_flaw(Rings& rings, NumberPool& pool) {
    Choices& choices = pool.choices;
    Ring& ring = rings[choices.below(rings.size())];
    if (ring.empty()) return;
    const std::size_t i = choices.below(ring.size());
    const Point corner = ring[i];
    const Point next = ring[(i + 1) % ring.size()];
    const auto after = ring.begin() + static_cast<std::ptrdiff_t>(i) + 1;
    switch (choices.below(9)) {
        case 0: ring.insert(after, {pool.point(), corner}); break;     // A whisker.
        case 1: ring.insert(after, corner); break;                     // An edge of no length.
        case 2: ring.insert(after, (corner + next) / 2); break;        // A straight corner.
        case 3: ring.insert(after, {next, corner}); break;             // An edge run three times.
        case 4: rings.push_back(Ring(ring)); break;                    // Two rings that cancel.
        case 5: ring.resize(choices.below(3), corner); break;          // A collapsed ring.
        case 6: rings.push_back({corner, next, pool.point()}); break;  // A ring on an edge of another.
        case 7: rings.push_back(random_ring(pool, choices.between(0, 2))); break;
        default: rings.push_back(random_ring(pool, 3));  // A hole that may stray outside.
    }
}

/// Changes how a ring is written, and not what it means.
void restate(Ring& ring, Choices& choices) {
    if (ring.empty()) return;
    std::rotate(ring.begin(), ring.begin() + static_cast<std::ptrdiff_t>(choices.below(ring.size())),
                ring.end());
    if (choices.one_in(2)) std::ranges::reverse(ring);
    if (choices.one_in(4)) ring.push_back(ring.front());
}

}  // namespace

Ring rectangle(Point corner, Point size) {
    return {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
}

Polygon any_polygon(NumberPool& pool) {
    Choices& choices = pool.choices;
    Rings rings = choices.weighted<Rings (*)(NumberPool&)>({{10, triangle},
                                                            {8, box},
                                                            {6, tangle},
                                                            {4, small_star},
                                                            {1, large_star},
                                                            {4, convex},
                                                            {3, skyline},
                                                            {4, nested},
                                                            {3, archipelago},
                                                            {6, lone<convex_ring>},
                                                            {3, lone<nearly_convex_ring>},
                                                            {3, lone<spiky_ring>},
                                                            {2, lone<spiral_ring>},
                                                            {3, lone<pie_ring>},
                                                            {2, many_rings}})(pool);
    for (int flaws = choices.pick({0, 0, 0, 0, 1, 1, 2}); flaws > 0; --flaws) add_flaw(rings, pool);
    for (Ring& ring : rings) restate(ring, choices);
    if (choices.one_in(4)) std::ranges::reverse(rings);
    if (choices.one_in(150)) rings.clear();
    return {rings};
}

Polygon convex_polygon(NumberPool& pool) {
    Rings rings = pool.choices.weighted<Rings (*)(NumberPool&)>(
        {{5, lone<convex_ring>}, {3, box}, {1, convex}, {1, triangle}})(pool);
    restate(rings.front(), pool.choices);
    return {rings};
}

PairCase interlocked_polygons(Choices& choices, int edges) {
    const int teeth = edges - 2;
    const int nearest = choices.between(0, teeth - 1);
    // A long seam is bent, or a ray along it would cross every edge, and the oracles take quadratic time.
    const auto bend = [&](int i) { return std::floor((i - teeth / 2.0) * (i - teeth / 2.0) / 4096); };
    Ring lower{{teeth - 1.0, -16}, {0, -16}};
    Ring upper{{teeth - 1.0, bend(0) + 16}, {0, bend(0) + 16}};
    for (int i = 0; i < teeth; ++i) {
        const Point tooth{1.0 * i, bend(i) + choices.between(-8, 8)};
        const double gap = i == nearest ? choices.pick({0.0, 0.0, 0x1p-30, -0x1p-30}) : choices.between(1, 3);
        lower.push_back(tooth);
        upper.push_back(tooth + Point{0, gap});
    }
    restate(lower, choices);
    restate(upper, choices);
    return {{Polygon{{lower}}}, {Polygon{{upper}}}};
}

}  // namespace graze::fuzz::generate
