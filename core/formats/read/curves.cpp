#include "core/formats/read/curves.hpp"

#include <fmt/format.h>
#include <graze/hit.hpp>

#include "core/formats/read/rounded_polygon.hpp"
#include "core/src/base/validate.hpp"

namespace graze::io {
namespace {

void validate_points(std::span<const Point> points) {
    for (std::size_t i = 0; i < points.size(); ++i) at_place("point", i, [&] { validate(points[i]); });
}

/// So that two curves which share a point in their file still hit.
void add_missed_points(const CircularArc& arc, std::vector<Placed>& members) {
    const Shape rounded(arc.rounded);
    for (const Point given : {arc.start, arc.middle, arc.end}) {
        if (!hits(rounded, given)) members.push_back({given});
    }
}

}  // namespace

void add_segments(std::span<const Point> points, Curve& curve) {
    validate_points(points);
    if (points.size() == 1) validate(Chain{{points[0]}});
    for (std::size_t i = 1; i < points.size(); ++i) curve.push_back({points[i - 1], points[i]});
}

void add_arcs(std::span<const Point> points, Curve& curve) {
    validate_points(points);
    if (!points.empty() && (points.size() < 3 || points.size() % 2 == 0)) {
        throw InvalidInput(
            fmt::format("a CIRCULARSTRING of {}; give it three points, and two more for each further arc",
                        points.size()));
    }
    for (std::size_t i = 2; i < points.size(); i += 2) {
        if (const auto arc = CircularArc::through(points[i - 2], points[i - 1], points[i])) {
            curve.push_back({points[i - 2], points[i], arc});
        } else {
            add_segments(points.subspan(i - 2, 3), curve);
        }
    }
}

Geometry line_of(const Curve& curve) {
    std::vector<Placed> members;
    for (auto span = curve.begin(); span != curve.end();) {
        if (span->arc) {
            members.push_back({span++->arc->rounded});
            continue;
        }
        std::vector<Point> chain{span->start};
        for (; span != curve.end() && !span->arc && span->start == chain.back(); ++span)
            chain.push_back(span->end);
        members.push_back({line_string(std::move(chain))});
    }
    for (const CurveSpan& span : curve) {
        if (span.arc) add_missed_points(*span.arc, members);
    }
    return members.size() == 1 ? std::move(members[0].geometry) : Collection{std::move(members)};
}

TypedGeometry area_within(std::span<const Curve> rings) {
    if (rings.size() == 1) {
        if (auto rounded = rounded_polygon_within(rings[0])) return {ShapeType::polygon, *std::move(rounded)};
    }
    Polygon polygon;
    double error = 0;
    for (const Curve& ring : rings) {
        Ring& corners = polygon.rings.emplace_back();
        for (const CurveSpan& span : ring) {
            if (corners.empty() || corners.back() != span.start) corners.push_back(span.start);
            if (span.arc) {
                error = std::max(error, span.arc->flatten(corners));
            } else {
                corners.push_back(span.end);
            }
        }
    }
    return {ShapeType::polygon, std::move(polygon), error};
}

}  // namespace graze::io
