// Whether two figures hit, if either has a buffer. It is the same if one has both buffers and the other none.
//
// A buffered sector is a longer sector, and what is within reach of its spokes. A buffered figure meets an
// open polygon if it comes nearer than its radius to a cell of it.
#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "oracle/boost/cells.hpp"
#include "oracle/boost/convert.hpp"
#include "oracle/boost/strokes.hpp"

namespace graze::oracle::by_boost {

inline bool has_buffer(const Figure& a, const Figure& b) { return buffer_of(a) || buffer_of(b); }

inline Buffer sum_of_buffers(const Figure& a, const Figure& b) {
    const Buffer first = buffer_of(a).value_or(Buffer{});
    const Buffer second = buffer_of(b).value_or(Buffer{});
    return {first.radius + second.radius, first.open || second.open};
}

// `cores_reach` takes a linear figure as closed.

inline bool cores_reach(const LinearFigure& a, const LinearFigure& b, const Buffer& reach) {
    const Rational square = reach.radius * reach.radius;
    const auto is_near = [&](const Corner& corner, const Edge& edge) {
        return counts(Rational(bg::comparable_distance(corner.at, view(edge))).compare(square), reach);
    };
    return closures_meet(a, b) || any_edge_near(a, grown(b.bounds, reach.radius), [&](const Edge& e) {
               return any_edge_near(b, grown(bounds_of(e), reach.radius), [&](const Edge& f) {
                   return is_near(e.a, f) || is_near(e.b, f) || is_near(f.a, e) || is_near(f.b, e);
               });
           });
}

inline bool cores_reach(const LinearFigure& linear, const CircularFigure& circular, const Buffer& reach) {
    const Bounds window = grown(circular.bounds, reach.radius);
    if (circular.ball.kind == Ball::Kind::rim) {
        return closure_meets(linear, circular) || any_edge_near(linear, window, [&](const Edge& edge) {
                   return reaches_rim(stroke_of(edge), circular, reach);
               });
    }
    return closure_meets(linear, lengthened(circular, reach)) ||
           std::ranges::any_of(strokes_of(circular), [&](const StraightPiece& spoke) {
               return any_edge_near(linear, window,
                                    [&](const Edge& edge) { return reaches(stroke_of(edge), spoke, reach); });
           });
}

inline bool cores_reach(const CircularFigure& circular, const LinearFigure& linear, const Buffer& reach) {
    return cores_reach(linear, circular, reach);
}

inline bool cores_reach(const CircularFigure& a, const CircularFigure& b, const Buffer& reach) {
    const bool a_is_arc = a.ball.kind == Ball::Kind::rim;
    const bool b_is_arc = b.ball.kind == Ball::Kind::rim;
    if (a_is_arc && b_is_arc) return hits(a, b) || rims_reach(a, b, reach);
    // The one that is lengthened is a sector. The other is closed, as every arc and every core is.
    if (b_is_arc || (!a_is_arc && !a.buffer)) return cores_reach(b, a, reach);
    const std::vector<StraightPiece> edges = a_is_arc ? std::vector<StraightPiece>{} : strokes_of(a);
    return hits(a, lengthened(b, reach)) ||
           std::ranges::any_of(strokes_of(b), [&](const StraightPiece& spoke) {
               return reaches_rim(spoke, a, reach) ||
                      std::ranges::any_of(
                          edges, [&](const StraightPiece& edge) { return reaches(edge, spoke, reach); });
           });
}

inline bool inside_reaches(const LinearFigure& polygon, const Figure& buffered) {
    const Buffer reach{buffer_of(buffered).value().radius, true};
    const auto is_reached = [&](const LinearFigure& linear) {
        return std::visit([&](const auto& core) { return cores_reach(linear, core, reach); }, buffered);
    };
    return is_reached(polygon) &&
           any_covered_cell(overlap_cell(polygon.bounds, bounds_of(buffered), {&polygon}),
                            [&](const Hull& hull) {
                                std::vector<Vec> ring;
                                for (const Corner& corner : hull) ring.push_back(corner.at);
                                return is_reached(polygon_of(ring));
                            });
}

inline bool buffers_hit(const Figure& a, const Figure& b) {
    if (!buffer_of(b)) return buffers_hit(b, a);
    if (const auto* linear = std::get_if<LinearFigure>(&a); linear != nullptr && linear->open)
        return inside_reaches(*linear, b);
    const Buffer reach = sum_of_buffers(a, b);
    return std::visit(
        [&](const auto& first, const auto& second) { return cores_reach(first, second, reach); }, a, b);
}

}  // namespace graze::oracle::by_boost
