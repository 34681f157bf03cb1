#include "oracle/engines/naive/volume.hpp"

#include <array>

namespace graze::naive {
namespace {

std::array<Point, 4> corners_of(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// Whether the arc meets one of the two sides of the rectangle on which the coordinate `fixed` is constant.
bool meets_sides(const Arc& arc, const Box& rectangle, double Point::*fixed, double Point::*free) {
    for (const double level : {rectangle.min.*fixed, rectangle.max.*fixed}) {
        const double away = level - arc.center.*fixed;
        if (std::abs(away) > arc.radius) continue;
        const double half_chord = std::sqrt(arc.radius * arc.radius - away * away);
        for (const double offset : {-half_chord, half_chord}) {
            Point crossing;
            crossing.*fixed = level;
            crossing.*free = arc.center.*free + offset;
            if (in_range(crossing, rectangle) && spans(arc, crossing)) return true;
        }
    }
    return false;
}

}  // namespace

bool hits(Point point, const Box& rectangle) {
    count(&Counts::boxes);
    return in_range(point, rectangle);
}

bool hits(const Line& line, const Box& rectangle) {
    count(&Counts::boxes);
    if (!overlap(line.range, rectangle)) return false;
    const auto corners = corners_of(rectangle);
    return std::ranges::any_of(corners, [&](Point corner) { return side(line.a, line.b, corner) >= 0; }) &&
           std::ranges::any_of(corners, [&](Point corner) { return side(line.a, line.b, corner) <= 0; });
}

bool hits(const Arc& arc, const Box& rectangle) {
    return hits(midpoint(arc), rectangle) || meets_sides(arc, rectangle, &Point::x, &Point::y) ||
           meets_sides(arc, rectangle, &Point::y, &Point::x);
}

bool hits(const Sector& sector, const Box& rectangle) {
    return hits(sector.arc.center, rectangle) || hits(halfway(rectangle.min, rectangle.max), sector) ||
           sector.any_piece([&](const auto& piece) { return hits(piece, rectangle); });
}

bool hits(const Volume& first, const RoundedTransform& transform, const Volume& second) {
    if (const auto* sector = std::get_if<Sector>(&first))
        return hits_volume(carried(*sector, transform), second);
    if (std::holds_alternative<Sector>(second)) return hits(second, inverse(transform), first);
    count(&Counts::boxes);
    return overlap(box_around(first, transform), std::get<Box>(second)) &&
           overlap(box_around(second, inverse(transform)), std::get<Box>(first));
}

Box box_around(const Volume& volume, const RoundedTransform& transform) {
    if (const auto* sector = std::get_if<Sector>(&volume)) {
        return box_about(transform(sector->arc.center), sector->arc.radius);
    }
    const auto corners = corners_of(std::get<Box>(volume));
    Box box{transform(corners[0]), transform(corners[0])};
    for (const Point corner : corners) box = merged(box, transform(corner));
    return box;
}

}  // namespace graze::naive
