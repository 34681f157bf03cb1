#include "core/sim/figures.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

constexpr double half_root_2 = 0.7071067811865475;
constexpr double half_root_3 = 0.8660254037844386;

constexpr std::array<Point, 4> unit_square{{{half_root_2, half_root_2},
                                            {-half_root_2, half_root_2},
                                            {-half_root_2, -half_root_2},
                                            {half_root_2, -half_root_2}}};
constexpr std::array<Point, 3> unit_triangle{{{0, 1}, {-half_root_3, -0.5}, {half_root_3, -0.5}}};
constexpr std::array<Point, 5> pentagon{{{1, 0}, {0.3, 0.95}, {-0.8, 0.59}, {-0.8, -0.59}, {0.3, -0.95}}};

// The sector opens along the x axis, from an apex behind the origin.
constexpr Point apex{-1, 0};
constexpr double sector_radius = 1.75;
constexpr Direction sector_from{2, -1};
constexpr Direction sector_to{2, 1};

std::span<const Point> corners_of(PartKind polygon) {
    switch (polygon) {
        case PartKind::square: return unit_square;
        case PartKind::triangle: return unit_triangle;
        default: return pentagon;
    }
}

double support_of_sector(Point direction) {
    const Point edge{sector_to.x, sector_to.y};
    const Point mirrored{direction.x, std::abs(direction.y)};
    const double of_rim = cross(mirrored, edge) >= 0 ? 1 : dot(mirrored, edge) / length(edge);
    return dot(apex, direction) + sector_radius * std::max(of_rim, 0.0);
}

}  // namespace

Geometry geometry_of(PartKind figure, double size) {
    if (figure == PartKind::disc) return Circle{{}, size};
    if (figure == PartKind::sector) return Sector{apex * size, sector_radius * size, sector_from, sector_to};
    Ring ring;
    for (const Point corner : corners_of(figure)) ring.push_back(corner * size);
    return Polygon{{std::move(ring)}};
}

double inradius(PartKind figure) {
    constexpr std::array<double, figure_count> radii{1, 0.707, 0.499, 0.79, 0.447};
    return radii.at(static_cast<std::size_t>(figure));
}

double support(PartKind figure, Point direction) {
    if (figure == PartKind::disc) return 1;
    if (figure == PartKind::sector) return support_of_sector(direction);
    double farthest = 0;
    for (const Point corner : corners_of(figure)) farthest = std::max(farthest, dot(corner, direction));
    return farthest;
}

}  // namespace graze::sim
