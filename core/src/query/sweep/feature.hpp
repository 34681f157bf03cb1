// A part's boundary, cut into corners and the pieces between them. A piece does not include its ends, so
// every feature is wholly in the part or wholly removed.
#pragma once

#include <array>
#include <cstdint>

#include "core/src/base/overloaded.hpp"
#include "core/src/shape/neighbours.hpp"

namespace graze::sweep {

/// In the part's coordinates.
struct Feature {
    enum class Kind : std::uint8_t {
        corner,  ///< The point `a`.
        tip,     ///< An end of the arc.
        rim,     ///< The arc.
        edge,    ///< From `a` to `b`, which differ.
        spoke,   ///< From the arc's centre to one of its ends.
    };

    Kind kind = Kind::corner;
    bool kept = true;
    std::uint32_t index = 0;  ///< Among its kind. Of a tip or spoke, 0 for `from` and 1 for `to`.
    Point a;
    Point b;
    const shape::PreparedArc* arc = nullptr;

    bool is_point() const { return kind <= Kind::tip; }
    bool is_straight() const { return kind >= Kind::edge; }
    double radius() const { return kind == Kind::rim ? arc->source.radius : 0; }

    // Of a tip or spoke.
    Direction direction() const { return index == 0 ? arc->source.from : arc->source.to; }
    exact::Vec<double> unit() const { return index == 0 ? arc->from_unit : arc->to_unit; }
    exact::Vec<double> approx_tip() const { return exact::vec<double>(a) + unit() * arc->source.radius; }

    /// Of a point or a rim.
    exact::Vec<double> approx_center() const {
        return kind == Kind::tip ? approx_tip() : exact::vec<double>(a);
    }
};

/// One of each side.
using Features = std::array<Feature, 2>;

inline Feature corner_of(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    return {Feature::Kind::corner, !polygon.open, i, polygon.points[i], polygon.points[i]};
}

inline Feature edge_of(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    return {Feature::Kind::edge, !polygon.open, i, polygon.points[i], polygon.points[i + 1]};
}

/// Of a point, a segment or a polygon. A disc has its rim instead.
inline Feature corner_of(const shape::Primitive& primitive, std::uint32_t i) {
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive)) return corner_of(*polygon, i);
    if (const auto* disc = std::get_if<shape::PreparedSector>(&primitive)) {
        const Point center = disc->arc.source.center;
        return {Feature::Kind::rim, !disc->open.arc, 0, center, center, &disc->arc};
    }
    const auto* segment = std::get_if<Segment>(&primitive);
    const Point point = segment == nullptr ? std::get<Point>(primitive) : i == 0 ? segment->a : segment->b;
    return {Feature::Kind::corner, true, i, point, point};
}

/// Of a segment or a polygon.
inline Feature edge_of(const shape::Primitive& primitive, std::uint32_t i) {
    if (const auto* segment = std::get_if<Segment>(&primitive))
        return {Feature::Kind::edge, true, 0, segment->a, segment->b};
    return edge_of(std::get<shape::PreparedPolygon>(primitive), i);
}

/// Of a polygon's tree. Any other primitive is a lone leaf.
inline const shape::BoxTree::Node& root_of(const shape::Primitive& primitive) {
    static constexpr shape::BoxTree::Node whole;
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive);
    return polygon != nullptr ? polygon->edges.root() : whole;
}

/// Visits every feature of a primitive; of a polygon, only those of one leaf of its tree.
template <class Visit>
void for_each_feature(const shape::Primitive& primitive, const shape::BoxTree::Node& leaf,
                      const Visit& visit) {
    using enum Feature::Kind;
    const auto of_point = [&](Point point) { visit({corner, true, 0, point, point}); };
    const auto of_segment = [&](const Segment& segment) {
        visit({corner, true, 0, segment.a, segment.a});
        visit({corner, true, 1, segment.b, segment.b});
        visit({edge, true, 0, segment.a, segment.b});
    };
    const auto of_arc = [&](const shape::PreparedArc& arc, OpenPieces open = {}) {
        const Point center = arc.source.center;
        visit({rim, !open.arc, 0, center, center, &arc});
        if (arc.angle == shape::ArcAngle::full) return;
        visit({tip, !open.arc && !open.from, 0, center, center, &arc});
        visit({tip, !open.arc && !open.to, 1, center, center, &arc});
    };
    const auto of_sector = [&](const shape::PreparedSector& sector) {
        const auto& [arc, open] = sector;
        of_arc(arc, open);
        if (arc.angle == shape::ArcAngle::full) return;
        const Point center = arc.source.center;
        visit({corner, !open.from && !open.to, 0, center, center});
        visit({spoke, !open.from, 0, center, center, &arc});
        visit({spoke, !open.to, 1, center, center, &arc});
    };
    const auto of_polygon = [&](const shape::PreparedPolygon& polygon) {
        for (std::uint32_t i = leaf.begin; i < leaf.end; ++i) {
            visit(corner_of(polygon, i));
            if (polygon.points[i] != polygon.points[i + 1]) visit(edge_of(polygon, i));
        }
        if (!polygon.filled && leaf.end + 1 == polygon.points.size()) visit(corner_of(polygon, leaf.end));
    };
    const auto of_bare_arc = [&](const shape::PreparedArc& arc) { of_arc(arc); };
    std::visit(Overloaded{of_point, of_segment, of_bare_arc, of_sector, of_polygon}, primitive);
}

}  // namespace graze::sweep
