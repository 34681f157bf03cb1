// Seeded shapes with no round numbers in them, one for each path of the fast stage.
#pragma once

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::tests {

class Figures {
public:
    struct Named {
        std::string name;
        Geometry geometry;
    };

    /// Every shape lies around `origin`, within a distance of 2.
    explicit Figures(unsigned seed, Point origin = {}) : random_(seed), origin_(origin) {}

    double between(double low, double high) { return low + (high - low) * std::ldexp(random_() >> 11U, -53); }
    Turn turn() { return {between(-1, 1), between(-1, 1)}; }

    std::vector<Named> one_of_each() {
        return {{"point", polar(0.2, between(0, 1))},
                {"disc", Circle{polar(0.2, between(0, 1)), between(0.3, 1)}},
                {"segment", Segment{polar(1, between(0, 0.2)), polar(1, between(0.5, 0.7))}},
                {"arc", Arc{polar(0.2, between(0, 1)), between(0.3, 1), direction(), direction()}},
                {"sector", Sector{polar(0.2, between(0, 1)), between(0.3, 1), direction(), direction()}},
                {"triangle", Polygon{{star(3, 1)}}},
                {"13-gon", Polygon{{star(13, 1)}}},
                {"box", Polygon{{box(between(0.3, 1), between(0.3, 1))}}},
                {"star", Polygon{{star(12, 0.5)}}},
                {"ell", Polygon{{{at(-1, -1), at(1, -1), at(1, 0), at(0, 0), at(0, 1), at(-1, 1)}}}},
                {"frame", Polygon{{box(1.1, 0.9), box(0.7, 0.3)}}},
                {"chain", Chain{star(10, 0.6)}}};
    }

    /// Every other corner is `notch` as far out.
    Ring star(int corners, double notch) {
        Ring ring;
        for (int i = 0; i < corners; ++i) {
            ring.push_back(polar(i % 2 == 0 ? 1 : notch, (i + between(-0.2, 0.2)) / corners));
        }
        return ring;
    }

    Ring box(double x, double y) const { return {at(-x, -y), at(x, -y), at(x, y), at(-x, y)}; }

    /// A band that winds `turns` times.
    Ring spiral(int corners, double turns) const {
        Ring ring(static_cast<std::size_t>(corners));
        for (std::size_t i = 0; i < ring.size() / 2; ++i) {
            const double along = 2 * turns * static_cast<double>(i) / corners;
            ring[i] = polar((along + 0.75) / (turns + 1), along);
            ring[ring.size() - 1 - i] = polar((along + 0.5) / (turns + 1), along);
        }
        return ring;
    }

    /// A slice with its apex at the origin.
    Ring pie(int corners, double turns) const {
        Ring ring{origin_};
        for (int i = 0; i < corners; ++i) ring.push_back(polar(1, turns * i / (corners - 1)));
        return ring;
    }

private:
    Point at(double x, double y) const { return {origin_.x + x, origin_.y + y}; }

    Point polar(double radius, double turns) const {
        const Direction way = Direction::degrees(360 * turns);
        const double stretch = radius / std::sqrt(way.x * way.x + way.y * way.y);
        return at(way.x * stretch, way.y * stretch);
    }

    Direction direction() { return Direction::degrees(between(0, 360)); }

    std::mt19937_64 random_;
    Point origin_;
};

}  // namespace graze::tests
