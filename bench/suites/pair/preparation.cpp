#include "bench/suites/pair/preparation.hpp"

#include <algorithm>
#include <array>

#include <graze/hit.hpp>

#include "bench/suites/floats/kernels.hpp"
#include "bench/suites/pair/float_pairs.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

constexpr std::size_t triangles_a_step = 256;

struct GrazeTriangle {
    Shape shape;

    explicit GrazeTriangle(const Geometry& triangle) : shape(triangle) {}

    bool holds(Point point) const { return hits(point, shape); }
};

struct FloatTriangle {
    floats::Shape shape;

    explicit FloatTriangle(const Geometry& triangle)
        : shape(floats::convex_of(std::get<Polygon>(triangle).rings[0])) {}

    bool holds(Point point) const {
        const floats::Shape origin = floats::Point{};
        const floats::BodyPair pair{{&origin, floats::transform_of({point})},
                                    {&shape, floats::transform_of({})}};
        char hit = 0;
        floats::test_pairs({&pair, 1}, std::array{0U}, {&hit, 1});
        return hit != 0;
    }
};

template <class Triangle>
class Preparer final : public Runner {
public:
    Preparer() {
        Random random(3);
        for (std::size_t i = 0; i < triangles_a_step; ++i) geometries_.push_back(figures::convex(random, 3));
    }

    void step() override {
        prepared_.clear();
        for (const Geometry& geometry : geometries_) prepared_.emplace_back(geometry);
    }

    // Each lies round the origin, in the unit disc.
    std::size_t mistakes() override {
        return std::ranges::count_if(prepared_, [](const Triangle& triangle) {
            return !triangle.holds({0, 0}) || triangle.holds({1, 1});
        });
    }

private:
    std::vector<Geometry> geometries_;
    std::vector<Triangle> prepared_;
};

std::unique_ptr<Runner> make_preparer(std::string_view engine) {
    if (engine == "graze") return std::make_unique<Preparer<GrazeTriangle>>();
    return std::make_unique<Preparer<FloatTriangle>>();
}

}  // namespace

Benchmark preparation_benchmark() {
    return {.group = "pair",
            .workload = "prepare",
            .about = "No test: a triangle is prepared, and later destroyed.",
            .size = 3,
            .quick = true,
            .engine_infos = {pair_engines().front().info, float_pair_engine().info},
            .record = [] {
                return Fixture{.iterations_a_step = triangles_a_step, .make_runner = make_preparer};
            }};
}

}  // namespace graze::bench
