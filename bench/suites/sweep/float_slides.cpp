#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"
#include "bench/suites/sweep/engine.hpp"

namespace graze::bench {
namespace {

class FloatSlides final : public SweepEngine {
public:
    void prepare(const SweepCases& cases) override {
        pool_ = floats::shapes_of(cases.pool);
        for (const auto& [a, b, pose_a, pose_b, motion] : cases.sweeps) {
            const Point by = std::get<Slide>(motion).by;
            slides_.push_back({{&pool_[a], floats::transform_of(pose_a)},
                               floats::rounded(by.x, by.y),
                               {&pool_[b], floats::transform_of(pose_b)}});
        }
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order)
            hit[i] = floats::first_contact(slides_[i].a, slides_[i].by, slides_[i].b).has_value();
    }

private:
    struct PosedSlide {
        floats::Body a;
        floats::Vec by;
        floats::Body b;
    };

    std::vector<floats::Shape> pool_;
    std::vector<PosedSlide> slides_;
};

}  // namespace

Engine<SweepEngine> float_slide_engine() {
    return {floats::engine_info("separating axes in motion, which give a time"),
            [] { return std::make_unique<FloatSlides>(); }};
}

}  // namespace graze::bench
