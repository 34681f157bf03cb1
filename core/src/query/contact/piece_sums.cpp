#include "core/src/query/contact/piece_sums.hpp"

#include <optional>

namespace graze::contact {
namespace {

Vec normalized(Vec way) {
    const double size = length(way);
    return {way.x / size, way.y / size};
}

}  // namespace

/// Most pairs fail this, so it is kept cheap.
inline bool PieceSums::is_near_line(const Piece& edge, const Piece& other) const {
    const double reach = 1.01 * (range + std::abs(edge.radius + other.radius));
    const Vec middle = edge.at + other.at + edge.arms[0] * 0.5;
    const double aside = std::abs(dot(middle, edge.from));
    const double beyond = std::abs(dot(middle, edge.arms[0])) - 0.51 * squared_length(edge.from);
    return exact::square(std::max(aside, beyond)) <= reach * reach * squared_length(edge.from);
}

void PieceSums::add_all(const Pieces& a, const Pieces& b) const {
    for (const Piece& of_b : b.others()) {
        for (const Piece& edge : a.edges()) {
            if (is_near_line(edge, of_b)) add_segments(edge, of_b, false);
        }
    }
    for (const Piece& of_a : a.others()) {
        for (const Piece& edge : b.edges()) {
            if (is_near_line(edge, of_a)) add_segments(edge, of_a, true);
        }
        for (const Piece& of_b : b.others()) {
            // The edges of a corner stand for an arc of no radius. A rim has none, though its radius
            // underflows.
            const bool has_edges = of_a.kind == Piece::Kind::corner || of_b.kind == Piece::Kind::corner;
            if (of_a.radius != 0 || of_b.radius != 0 || !has_edges || sharp_corners) add_arc(of_a, of_b);
        }
    }
}

void PieceSums::add_segments(const Piece& edge, const Piece& other, bool edge_is_of_b) const {
    const bool front = other.has_normal(edge.from);
    const bool back = edge.two_sided && other.has_normal(-edge.from);
    if (!front && !back) return;
    Curve curve = edge_is_of_b ? sum_of(other, edge) : sum_of(edge, other);
    curve.source.edge_is_of_b = edge_is_of_b;
    curve.way = edge.arms[0];
    curve.arms = other.arms;
    curve.arm_indices = other.arm_indices;
    curve.is_two_sided = edge.two_sided && ((front && back) || other.kind == Piece::Kind::dot);
    curve.from = curve.to = normalized(edge.from);
    if (front && is_wanted(curve)) curves.push_back(curve);
    curve.from = curve.to = -curve.from;
    if (back && is_wanted(curve)) curves.push_back(curve);
}

void PieceSums::add_arc(const Piece& of_a, const Piece& of_b) const {
    if (squared_length(of_a.at + of_b.at) > 1.01 * exact::square(range + std::abs(of_a.radius + of_b.radius)))
        return;
    const auto shared = [&](Vec Piece::*end) -> std::optional<Vec> {
        if (of_b.has_normal(of_a.*end)) return of_a.*end;
        return of_a.has_normal(of_b.*end) ? std::optional(of_b.*end) : std::nullopt;
    };
    const std::optional<Vec> from = shared(&Piece::from);
    const std::optional<Vec> to = from ? shared(&Piece::to) : std::nullopt;
    if (!to) return;
    Curve curve = sum_of(of_a, of_b);
    curve.from = normalized(*from);
    curve.to = normalized(*to);
    if (is_wanted(curve)) curves.push_back(curve);
}

Curve PieceSums::sum_of(const Piece& of_a, const Piece& of_b) const {
    return {.start = of_a.at + of_b.at,
            .radius = of_a.radius + of_b.radius,
            .core_of_b = of_b.at,
            .radius_of_b = of_b.radius,
            .source = {source.obstacle, source.parts, {of_a.index, of_b.index}},
            .is_solid = of_a.kind != Piece::Kind::rim && of_b.kind != Piece::Kind::rim};
}

bool PieceSums::is_wanted(const Curve& curve) const {
    return (grid == nullptr || grid->may_be_free(box_of(curve))) &&
           squared_length(curve.at(nearest_point(curve, {}))) <= range * range;
}

}  // namespace graze::contact
