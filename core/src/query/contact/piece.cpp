#include "core/src/query/contact/piece.hpp"

#include <algorithm>

#include "core/src/base/overloaded.hpp"
#include "core/src/shape/neighbours.hpp"

namespace graze::contact {
namespace {

using exact::Sign;
using shape::ArcAngle;
using shape::PreparedPolygon;

bool is_too_short(Vec way) { return exact::taxicab(way) < shortest_edge; }

/// The two terms point the same way, so nothing cancels.
Vec middle_direction(Vec from, Vec to, bool is_minor) {
    const Vec way = left_of(from - to) + (is_minor ? from + to : -(from + to));
    return way * (1 / length(way));
}

/// A point that is repeated but for rounding must not hide the edge beyond it. A corner's first arm runs on.
void skip_short_arms(const PlacedPart& part, const PreparedPolygon& polygon, Piece& corner) {
    for (const unsigned side : {0, 1}) {
        Vec& arm = corner.arms[side];
        std::uint32_t& edge = corner.arm_indices[side];
        for (int skips = 0; skips < 16 && exact::taxicab(arm) <= part.error; ++skips) {
            edge = side == 0 ? shape::next_edge(polygon, edge) : shape::neighbours_of(polygon, edge)[0];
            arm = part.way(polygon.points[edge], polygon.points[edge + 1]) * (side == 0 ? 1.0 : -1.0);
        }
    }
}

}  // namespace

Pieces::Pieces(const PlacedPart& part, const shape::BoxTree::Node& leaf)
    : part_(part), offset_(part.scale.shrunk(part.part->approx_offset())) {
    std::visit(Overloaded{[&](const PreparedPolygon& polygon) { add(polygon, leaf); },
                          [&](const auto& figure) { add(figure); }},
               part.part->primitive);
}

void Pieces::add(Point point) { add_dots(0, part_.carry(point), offset_); }

void Pieces::add(const Segment& segment) {
    const Vec way = part_.way(segment.a, segment.b);
    add_edge(0, part_.carry(segment.a), way);
    add_corner(0, part_.carry(segment.a), {way, way}, {way});
    add_corner(0, part_.carry(segment.b), {-way, -way}, {-way});
}

void Pieces::add(const shape::PreparedArc& arc) {
    add_rims(arc, 1);
    add_rims(arc, -1);
    if (arc.angle != ArcAngle::full) add_tips(arc, false);
}

void Pieces::add(const shape::PreparedSector& sector) {
    const shape::PreparedArc& arc = sector.arc;
    const Vec center = part_.carry(arc.source.center);
    const double radius = part_.scale.shrunk(arc.source.radius);
    if (arc.angle == ArcAngle::full) return add_dots(0, center, radius + offset_);
    const std::array spokes{part_.turn(arc.from_unit) * radius, part_.turn(arc.to_unit) * radius};
    add_rims(arc, 1);
    add_tips(arc, true);
    add_corner(1, center, spokes, spokes, {1, 2});
    add_edge(1, center, spokes[0], Sign::positive);
    add_edge(2, center, spokes[1], Sign::negative);
}

void Pieces::add(const PreparedPolygon& polygon, const shape::BoxTree::Node& leaf) {
    const std::span<const Point> points = polygon.points;
    if (is_negligible(part_, polygon)) return add(points.front());
    std::uint32_t before = shape::neighbours_of(polygon, leaf.begin)[0];
    Vec back = part_.way(points[leaf.begin], points[before]);
    for (std::uint32_t i = leaf.begin; i < leaf.end; ++i) {
        const Vec at = part_.carry(points[i]);
        const Vec way = part_.way(points[i], points[i + 1]);
        add_edge(i, at, way, polygon.convex_winding);
        add_corner(i, at, {way, back}, {way, back}, {i, before});
        if (std::min(exact::taxicab(way), exact::taxicab(back)) <= part_.error && polygon.filled) {
            Piece& corner = others_.items[others_.size - 1];
            if (corner.kind == Piece::Kind::corner) skip_short_arms(part_, polygon, corner);
        }
        back = -way;
        before = i;
    }
    if (!polygon.filled && leaf.end + 1 == points.size())
        add_corner(leaf.end - 1, part_.carry(points.back()), {back, back}, {back}, {before});
}

void Pieces::add_edge(std::uint32_t index, Vec at, Vec way, Sign winding) {
    if (is_too_short(way)) return;
    const Vec normal = winding == Sign::negative ? left_of(way) : -left_of(way);
    edges_.add({Piece::Kind::edge, winding == Sign::zero, index, offset_, at, normal, normal, {way}});
}

/// `ways` are the directions in which the boundary leaves.
void Pieces::add_corner(std::uint32_t index, Vec at, std::array<Vec, 2> ways, std::array<Vec, 2> arms,
                        std::array<std::uint32_t, 2> arm_indices) {
    auto [one, other] = ways;
    if (is_too_short(one)) one = other;
    if (is_too_short(other)) other = one;
    if (is_too_short(one)) return add_dots(index, at, offset_);
    if (cross(one, other) < 0) std::swap(one, other);
    others_.add(
        {Piece::Kind::corner, false, index, offset_, at, left_of(other), -left_of(one), arms, arm_indices});
}

void Pieces::add_dots(std::uint32_t index, Vec at, double radius) {
    for (const Vec from : {Vec{1, 0}, Vec{-1, 0}})
        others_.add({Piece::Kind::dot, false, index, radius, at, from, -from});
}

/// `side` is 1 for the outer side, and -1 for the inner.
void Pieces::add_rims(const shape::PreparedArc& arc, double side) {
    const Vec center = part_.carry(arc.source.center);
    const double radius = offset_ + side * part_.scale.shrunk(arc.source.radius);
    const auto add_rim = [&](Vec from, Vec to) {
        others_.add({Piece::Kind::rim, false, 0, radius, center, from * side, to * side});
    };
    const Vec from = part_.turn(arc.from_unit);
    const Vec to = part_.turn(arc.to_unit);
    const Vec middle = middle_direction(from, to, arc.angle == ArcAngle::minor);
    for (const auto& [start, end] : {std::pair{from, middle}, std::pair{middle, to}}) {
        const Vec between = middle_direction(start, end, true);
        add_rim(start, between);
        add_rim(between, end);
    }
}

void Pieces::add_tips(const shape::PreparedArc& arc, bool has_spokes) {
    for (const auto& [unit, side] : {std::pair{arc.from_unit, 1.0}, std::pair{arc.to_unit, -1.0}}) {
        const Vec out = part_.turn(unit);
        const Vec spoke = out * part_.scale.shrunk(arc.source.radius);
        const Vec arm = has_spokes ? -spoke : Vec{};
        add_corner(0, part_.carry(arc.source.center) + spoke, {left_of(out) * side, arm}, {arm},
                   {side > 0 ? 1U : 2U});
    }
}

}  // namespace graze::contact
