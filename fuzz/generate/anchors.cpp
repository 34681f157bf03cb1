#include "fuzz/generate/anchors.hpp"

#include <algorithm>
#include <numeric>

#include "core/src/base/overloaded.hpp"
#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {
namespace {

/// The shortest whole vector along a whole one, which keeps later products exact.
Point reduced(Point vector) {
    const auto is_whole = [](double value) { return std::abs(value) < 0x1p53 && value == std::trunc(value); };
    const Point fine = or_x_axis(vector) * 64;
    if (!is_whole(fine.x) || !is_whole(fine.y)) return fine;
    const auto divisor = std::gcd(static_cast<std::int64_t>(fine.x), static_cast<std::int64_t>(fine.y));
    return fine / static_cast<double>(divisor);
}

Anchor along(Point start, Point end, Choices& choices) {
    const double anywhere = choices.fraction();
    const auto share = choices.weighted<double>(
        {{5, 0}, {5, 1}, {4, 0.5}, {2, 0.25}, {1, 0.875}, {1, anywhere}, {1, -0.25}, {1, 1.5}});
    return {share == 1 ? end : start + (end - start) * share, reduced(end - start)};
}

Anchor on_rim(const Arc& arc, Point outward) {
    return {arc.center + with_length(outward, arc.radius), reduced(left_of(outward))};
}

bool sweeps_over(const Arc& arc, Point direction) {
    const Point from = vector_of(arc.from);
    const Point to = vector_of(arc.to);
    const bool after_start = cross(from, direction) >= 0;
    const bool before_end = cross(direction, to) >= 0;
    return cross(from, to) > 0 ? after_start && before_end : after_start || before_end;
}

Anchor on_circle(const Arc& arc, Choices& choices) {
    if (choices.one_in(8)) return on_rim(arc, vector_of(any_turn(choices)));
    const Point outward = pythagorean_vector(choices);
    return on_rim(arc, sweeps_over(arc, outward) || choices.one_in(3) ? outward : -outward);
}

Anchor around(const Arc& arc, bool filled, Choices& choices) {
    const Point ray = vector_of(choices.one_in(2) ? arc.from : arc.to);
    const Anchor tip = on_rim(arc, ray);
    enum class AnchorKind { end, rim, radius, center, inside };
    switch (choices.weighted<AnchorKind>({{4, AnchorKind::end},
                                          {5, AnchorKind::rim},
                                          {filled ? 5 : 1, AnchorKind::radius},
                                          {filled ? 2 : 1, AnchorKind::center},
                                          {1, AnchorKind::inside}})) {
        case AnchorKind::end: return tip;
        case AnchorKind::rim: return on_circle(arc, choices);
        case AnchorKind::radius: return {along(arc.center, tip.at, choices).at, reduced(ray)};
        case AnchorKind::center: return {arc.center, reduced(ray)};
        case AnchorKind::inside: break;
    }
    const Point rim = on_circle(arc, choices).at;
    return along(arc.center, rim, choices);
}

Anchor on_path(const std::vector<Point>& corners, Choices& choices) {
    if (corners.empty()) return {};
    const std::size_t i = choices.below(corners.size());
    const std::size_t j = choices.one_in(5) ? choices.below(corners.size()) : (i + 1) % corners.size();
    return along(corners[i], corners[j], choices);
}

Arc rim_of(const Sector& sector) { return {sector.center, sector.radius, sector.from, sector.to}; }

Anchor on_member(const Collection& all, Choices& choices) {
    return all.members.empty() ? Anchor{} : any_anchor(choices.pick(all.members), choices);
}

/// The buffer away from an anchor of the core: square to its boundary, or as around a corner.
Anchor on_buffer(const Buffered& shape, Choices& choices) {
    const auto [at, heading] = on_member(shape.core, choices);
    const Point outward = choices.one_in(3) ? pythagorean_vector(choices) : left_of(heading) * choices.sign();
    return on_rim({at, shape.radius}, outward);
}

Anchor local_anchor(const Geometry& geometry, Choices& choices) {
    return std::visit(Overloaded{[&](const Point& point) { return Anchor{point}; },
                                 [&](const Segment& segment) { return along(segment.a, segment.b, choices); },
                                 [&](const Chain& chain) { return on_path(chain.points, choices); },
                                 [&](const Arc& arc) { return around(arc, false, choices); },
                                 [&](const Sector& sector) { return around(rim_of(sector), true, choices); },
                                 [&](const Circle& circle) {
                                     return around({circle.center, circle.radius}, false, choices);
                                 },
                                 [&](const Polygon& polygon) {
                                     return polygon.rings.empty()
                                                ? Anchor{}
                                                : on_path(choices.pick(polygon.rings), choices);
                                 },
                                 [&](const Collection& all) { return on_member(all, choices); },
                                 [&](const Buffered& shape) { return on_buffer(shape, choices); }},
                      geometry);
}

/// Points among which is the farthest in this direction.
std::vector<Point> extreme_candidates(const Geometry& geometry, Point direction) {
    std::vector<Point> points;
    const auto add_arc = [&](const Arc& arc) {
        points = {on_rim(arc, vector_of(arc.from)).at, on_rim(arc, vector_of(arc.to)).at};
        if (sweeps_over(arc, direction)) points.push_back(on_rim(arc, direction).at);
    };
    std::visit(Overloaded{[&](const Point& point) { points = {point}; },
                          [&](const Segment& segment) {
                              points = {segment.a, segment.b};
                          },
                          [&](const Chain& chain) { points = chain.points; }, add_arc,
                          [&](const Circle& circle) {
                              add_arc({circle.center, circle.radius});
                          },
                          [&](const Sector& sector) {
                              add_arc(rim_of(sector));
                              points.push_back(sector.center);
                          },
                          [&](const Polygon& polygon) {
                              for (const Ring& ring : polygon.rings)
                                  points.insert(points.end(), ring.begin(), ring.end());
                          },
                          [&](const Collection& all) {
                              for (const Placed& member : all.members)
                                  points.push_back(extreme_point(member, direction));
                          },
                          [&](const Buffered& shape) {
                              for (const Placed& member : shape.core.members)
                                  points.push_back(extreme_point(member, direction) +
                                                   with_length(or_x_axis(direction), shape.radius));
                          }},
               geometry);
    return points;
}

}  // namespace

Anchor any_anchor(const Placed& shape, Choices& choices) {
    const Anchor local = local_anchor(shape.geometry, choices);
    return {carried(local.at, shape.pose), reduced(local.heading * vector_of(shape.pose.turn))};
}

Point extreme_point(const Placed& shape, Point direction) {
    const Point local = direction * vector_of(inverse(shape.pose.turn));
    const std::vector<Point> points = extreme_candidates(shape.geometry, local);
    if (points.empty()) return {};
    return carried(std::ranges::max(points, {}, [&](Point point) { return dot(point, local); }), shape.pose);
}

}  // namespace graze::fuzz::generate
