#include "oracle/engines/naive/curves.hpp"

namespace graze::naive {

Line::Line(Point start, Point end)
    : a(start), b(end), m((b.y - a.y) / (b.x - a.x)), c(a.y - m * a.x), range(merged({a, a}, b)) {}

Arc arc_between(Point center, double radius, Point from, Point to) {
    return {center, radius, from, to, cross(from, to) == 0 && dot(from, to) > 0};
}

Arc circle(Point center, double radius) { return {center, radius, {1, 0}, {1, 0}, true}; }

Line carried(const Line& line, const RoundedTransform& transform) {
    return {transform(line.a), transform(line.b)};
}

Arc carried(const Arc& arc, const RoundedTransform& transform) {
    return {transform(arc.center), arc.radius, transform.turned(arc.from), transform.turned(arc.to),
            arc.is_full};
}

Point midpoint(const Line& line) { return halfway(line.a, line.b); }

// The sum of the ends' directions vanishes at half a turn, and their chord at none or a whole one.
Point midpoint(const Arc& arc) {
    const Point from = unit(arc.from);
    const Point to = unit(arc.to);
    const Point sum = cross(from, to) < 0 ? -1 * (from + to) : from + to;
    return arc.center + arc.radius * unit(dot(from, to) > 0 ? sum : turned_left(from - to));
}

bool spans(const Arc& arc, Point point) {
    const Point offset = point - arc.center;
    return arc.is_full || (cross(arc.from, offset) >= 0 && cross(offset, arc.to) >= 0);
}

bool hits(Point a, Point b) {
    count(&Counts::pieces);
    return a == b;
}

bool hits(Point point, const Line& line) {
    count(&Counts::pieces);
    return point.y == line.m * point.x + line.c && in_range(point, line.range);
}

bool hits(Point point, const Arc& arc) {
    count(&Counts::pieces);
    const Point offset = point - arc.center;
    return dot(offset, offset) == arc.radius * arc.radius && spans(arc, point);
}

bool hits(const Line& first, const Line& second) {
    count(&Counts::pieces);
    const double x = (second.c - first.c) / (first.m - second.m);
    const Point crossing{x, first.m * x + first.c};
    return in_range(crossing, first.range) && in_range(crossing, second.range);
}

// Putting y = mx + c into the circle's equation gives ax² + 2bx + k = 0.
bool hits(const Line& line, const Arc& arc) {
    count(&Counts::pieces);
    const double rise = line.c - arc.center.y;
    const double a = 1 + line.m * line.m;
    const double b = line.m * rise - arc.center.x;
    const double k = arc.center.x * arc.center.x + rise * rise - arc.radius * arc.radius;
    const double discriminant = b * b - a * k;
    if (discriminant < 0) return false;

    const auto is_on_both = [&](double x) {
        const Point crossing{x, line.m * x + line.c};
        return in_range(crossing, line.range) && spans(arc, crossing);
    };
    const double root = std::sqrt(discriminant);
    return is_on_both((-b - root) / a) || is_on_both((-b + root) / a);
}

// The circles cross at `along` times the way between their centres, and `aside` times it to either side.
bool hits(const Arc& first, const Arc& second) {
    count(&Counts::pieces);
    const Point way = second.center - first.center;
    const double way_squared = dot(way, way);
    const double radius_squared = first.radius * first.radius;
    const double along = (radius_squared - second.radius * second.radius + way_squared) / (2 * way_squared);
    const double aside_squared = radius_squared / way_squared - along * along;
    if (!(aside_squared >= 0)) return false;

    const auto is_on_both = [&](double aside) {
        const Point crossing = first.center + along * way + aside * turned_left(way);
        return spans(first, crossing) && spans(second, crossing);
    };
    const double aside = std::sqrt(aside_squared);
    return is_on_both(aside) || is_on_both(-aside);
}

}  // namespace graze::naive
