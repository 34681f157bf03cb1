#include "core/src/shape/prepare/measures.hpp"

#include <array>
#include <limits>

#include "core/src/base/overloaded.hpp"

namespace graze::prepare {

double farthest(std::span<const Point> points, exact::Vec<double> from) {
    double squared = std::numeric_limits<double>::min();  // Makes up for squares that vanish.
    const auto of = [&](std::size_t i) { return squared_length(exact::vec<double>(points[i]) - from); };
    for (std::size_t i = 1; i < points.size(); i += 2)
        squared = std::max(squared, std::max(of(i - 1), of(i)));
    return std::sqrt(std::max(squared, of(points.size() - 1)));
}

double radius_of(const shape::Primitive& primitive) {
    const auto of_arc = [](const shape::PreparedArc& arc) {
        return farthest({&arc.source.center, 1}) + arc.source.radius;
    };
    const Overloaded measure{
        [](Point point) {
            return farthest({&point, 1});
        },
        [](const Segment& segment) {
            return farthest(std::array{segment.a, segment.b});
        },
        of_arc,
        [&](const shape::PreparedSector& sector) { return of_arc(sector.arc); },
        [](const shape::PreparedPolygon& polygon) { return farthest(polygon.points); },
    };
    return std::visit(measure, primitive);
}

std::uint32_t pieces_of(const shape::Primitive& primitive) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive);
    if (polygon == nullptr) return 1;
    return static_cast<std::uint32_t>(polygon->points.size() - polygon->ring_starts.size());
}

}  // namespace graze::prepare
