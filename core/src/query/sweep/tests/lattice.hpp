// Seeded shapes and motions of small whole numbers, so that exact touches and ties are common.
#pragma once

#include <array>
#include <random>

#include <graze/geometry.hpp>
#include <graze/motion.hpp>

namespace graze::tests {

class Lattice {
public:
    explicit Lattice(unsigned seed) : random_(seed) {}

    unsigned below(unsigned count) { return random_() % count; }
    double number(unsigned most) { return static_cast<double>(below(2 * most + 1)) - most; }
    Point point(unsigned most = 3) { return {number(most), number(most)}; }
    Pose pose(unsigned most = 4) { return {point(most), below(2) == 0 ? Turn{} : turn()}; }

    Motion motion() {
        if (below(2) == 0) return Swing{point(), turn(), flip()};
        const Direction way = direction();
        const double length = below(13);
        return Slide{{way.x * length, way.y * length}};
    }

    Geometry geometry() {
        switch (below(9)) {
            case 0: return point();
            case 1: return Segment{point(), point()};
            case 2: return Chain{ring(3)};
            case 3: return Circle{point(), radius(), flip()};
            case 4: return Arc{point(), radius(), direction(), direction()};
            case 5: return Sector{point(), radius(), direction(), direction(), {flip(), flip(), flip()}};
            case 6: return Polygon{{ring(3 + below(3))}, flip()};
            case 7: return Polygon{{box()}, flip()};
            default: return Collection{{{geometry(), pose(2)}, {geometry(), pose(2)}}};
        }
    }

    Ring ring(unsigned corners) {
        Ring points(corners);
        for (Point& corner : points) corner = point();
        return points;
    }

    Ring box() {
        const Point low = point();
        const Point high{low.x + 1 + below(3), low.y + 1 + below(3)};
        return {low, {high.x, low.y}, high, {low.x, high.y}};
    }

private:
    bool flip() { return below(2) == 0; }
    double radius() { return std::array{1.0, 2.0, 2.5, 5.0}[below(4)]; }

    Direction direction() {
        Direction way = std::array<Direction, 4>{{{1, 0}, {1, 0}, {1, 1}, {0.75, 1}}}[below(4)];
        for (unsigned quarters = below(4); quarters > 0; --quarters) way = {-way.y, way.x};
        return way;
    }

    Turn turn() {
        const Point half = point(2);
        return half == Point{} ? Turn{-1, 0} : Turn{half.x, half.y};
    }

    std::mt19937 random_;
};

}  // namespace graze::tests
