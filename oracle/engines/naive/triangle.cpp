#include "oracle/engines/naive/triangle.hpp"

namespace graze::naive {

Triangle triangle_of(const Line& first, const Line& second) {
    const Point to_middle = first.b - first.a;
    const Point to_last = second.b - first.a;
    const double perimeter = length(to_middle) + length(to_last) + length(second.b - second.a);
    return {first, second,
            first.a + length(to_last) / perimeter * to_middle + length(to_middle) / perimeter * to_last};
}

Triangle carried(const Triangle& triangle, const RoundedTransform& transform) {
    return {carried(triangle.first, transform), carried(triangle.second, transform),
            transform(triangle.incentre)};
}

// At a concave corner the triangle winds the other way, so its three inequalities may face either way.
bool hits(Point point, const Triangle& triangle) {
    count(&Counts::pieces);
    const double first = side(triangle.first.a, triangle.first.b, point);
    const double second = side(triangle.second.a, triangle.second.b, point);
    const double chord = side(triangle.second.b, triangle.first.a, point);
    return (first >= 0 && second >= 0 && chord >= 0) || (first <= 0 && second <= 0 && chord <= 0);
}

bool hits(const Triangle& triangle, const Sector& sector) {
    return hits(triangle.incentre, sector) || hits(sector.arc.center, triangle) ||
           meets_boundary(triangle.first, sector) || meets_boundary(triangle.second, sector) ||
           meets_boundary({triangle.second.b, triangle.first.a}, sector);
}

bool edges_meet(const Triangle& a, const Triangle& b) {
    return hits(a.first, b.first) || hits(a.first, b.second) || hits(a.second, b.first) ||
           hits(a.second, b.second);
}

}  // namespace graze::naive
