#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"
#include "bench/suites/query/engine.hpp"

namespace graze::bench {
namespace {

class FloatQueries {
public:
    explicit FloatQueries(const QueryCases& cases)
        : bodies_(rings_of(cases), {{-radius, -radius}, {cases.side + radius, cases.side + radius}},
                  cell_side),
          room_(cases.bodies.size() + 1) {}

    FirstBody ask(const QueryRay& ray) const {
        const auto [body, time, normal] = floats::first_on_ray(
            bodies_, {floats::rounded(ray.from.x, ray.from.y), floats::rounded(ray.by.x, ray.by.y)});
        return time < 1 ? FirstBody{body, time, {normal.x, normal.y}} : FirstBody{};
    }

    BodySet ask(const Box& box) {
        BodySet set;
        const auto bounds = floats::Bounds::of(box);
        for (const std::uint32_t body : floats::bodies_in(bodies_, bounds, room_)) set.add(body);
        return set;
    }

private:
    static constexpr double radius = QueryCases::radius;
    static constexpr float cell_side = 3 * radius;

    static std::vector<Ring> rings_of(const QueryCases& cases) {
        std::vector<Ring> rings;
        rings.reserve(cases.bodies.size());
        for (std::size_t body = 0; body < cases.bodies.size(); ++body)
            rings.push_back(cases.corners_of(body));
        return rings;
    }

    floats::StillBodies bodies_;
    std::vector<std::uint32_t> room_;
};

}  // namespace

void add_float_queries(QueryEngines& engines) {
    engines.add<FloatQueries>(
        floats::engine_info("a flat grid of octagons that are kept in the world's coordinates"));
}

}  // namespace graze::bench
