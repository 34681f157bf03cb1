#include "bench/suites/sweep/engine.hpp"

namespace graze::bench {
namespace {

/// `call` is one of the library's.
template <auto call, class Kind = Motion>
class GrazeSweeps final : public SweepEngine {
public:
    void prepare(const SweepCases& cases) override {
        pool_.assign(cases.pool.begin(), cases.pool.end());
        sweeps_ = cases.sweeps;
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const auto& [a, b, pose_a, pose_b, motion] = sweeps_[i];
            hit[i] = static_cast<bool>(call(pool_[a], pose_a, taken(motion), pool_[b], pose_b));
        }
    }

private:
    static const Kind& taken(const Motion& motion) {
        if constexpr (std::is_same_v<Kind, Motion>) {
            return motion;
        } else {
            return std::get<Kind>(motion);
        }
    }

    std::vector<Shape> pool_;
    std::vector<PosedSweep> sweeps_;
};

template <class Sweeps>
std::unique_ptr<SweepEngine> make() {
    return std::make_unique<Sweeps>();
}

SweepEngines for_any_motion(SweptShapes shapes) {
    SweepEngines engines{
        {{"graze", Role::graze, "graze::first_contact: the time, point and normal"},
         make<GrazeSweeps<first_contact>>},
        {{"yes-or-no", Role::baseline, "graze::hits_during: as exact, with no contact"},
         make<GrazeSweeps<hits_during>>},
    };
    if (shapes == SweptShapes::concave) return engines;
#ifdef GRAZE_HAS_BOX2D
    engines.push_back({{"box2d", Role::peer, "b2TimeOfImpact: a time, with no point or normal"},
                       make_box2d_time_of_impact});
#endif
    return engines;
}

}  // namespace

SweepEngines slide_engines(SweptShapes shapes) {
    SweepEngines engines = for_any_motion(shapes);
    if (shapes == SweptShapes::concave) return engines;
    if (shapes == SweptShapes::convex_polygons) engines.push_back(float_slide_engine());
#ifdef GRAZE_HAS_BOX2D
    engines.push_back(
        {{"box2d-cast", Role::peer, "b2ShapeCast, which takes only slides"}, make_box2d_shape_cast});
#endif
    return engines;
}

SweepEngines swing_engines(SweptShapes shapes) {
    SweepEngines engines = for_any_motion(shapes);
    if (shapes != SweptShapes::convex_polygons) return engines;
    engines.push_back({{"straightened", Role::baseline, "graze::straightened_arc_contact, an approximation"},
                       make<GrazeSweeps<straightened_arc_contact, Swing>>});
    return engines;
}

}  // namespace graze::bench
