#include "bench/suites/query/cases.hpp"

#include <cmath>

#include <graze/world.hpp>

#include "bench/suites/shapes/bounds.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {

Ring QueryCases::corners_of(std::size_t body) const {
    Ring ring = std::get<Polygon>(pool[bodies[body].shape]).rings.front();
    const RoundedTransform place = RoundedTransform::of(bodies[body].pose);
    for (Point& corner : ring) corner = place(corner);
    return ring;
}

Box QueryCases::box_of(std::size_t body) const {
    return tight_box(pool[bodies[body].shape], RoundedTransform::of(bodies[body].pose));
}

QueryCases query_cases(std::size_t bodies, std::size_t queries) {
    constexpr double area_a_body = 7.3;  // As in frame/octagons.
    constexpr double ray_length = 20;
    Random random(bodies);
    QueryCases cases{.side = std::sqrt(area_a_body * bodies)};
    const auto anywhere = [&] { return Point{random.between(0, cases.side), random.between(0, cases.side)}; };

    for (int i = 0; i < 16; ++i) cases.pool.push_back(figures::convex(random, 8));
    const std::vector<Shape> shapes(cases.pool.begin(), cases.pool.end());
    World world;
    while (cases.bodies.size() < bodies) {
        const QueryCases::Placed body{random.below(shapes.size()),
                                      {anywhere(), Turn::degrees(random.degrees())}};
        world.add(shapes[body.shape], body.pose);
        cases.bodies.push_back(body);
    }
    while (cases.rays.size() < queries) {
        const QueryRay ray{anywhere(), figures::polar(ray_length, random.between(0, 1))};
        if (world.query_box({ray.from, ray.from}).empty()) cases.rays.push_back(ray);
    }
    while (cases.boxes.size() < queries) {
        const Point corner = anywhere();
        cases.boxes.push_back({corner, {corner.x + random.between(1, 7), corner.y + random.between(1, 7)}});
    }
    return cases;
}

}  // namespace graze::bench
