#pragma once

#include <span>

#include "bench/harness/benchmark.hpp"
#include "bench/suites/sweep/cases.hpp"

namespace graze::bench {

/// Takes many sweeps a call, so that no engine pays for this interface.
class SweepEngine {
public:
    virtual ~SweepEngine() = default;

    /// Takes the shapes, poses and motions into the engine's own forms. Not timed.
    virtual void prepare(const SweepCases& cases) = 0;

    /// Sets `hit[i]` for each sweep `i` in `order`.
    virtual void test(std::span<const std::uint32_t> order, std::span<char> hit) = 0;
};

using SweepEngines = std::vector<Engine<SweepEngine>>;

SweepEngines slide_engines();
SweepEngines swing_engines();

// Only in a build that has Box2D.
std::unique_ptr<SweepEngine> make_box2d_time_of_impact();
std::unique_ptr<SweepEngine> make_box2d_shape_cast();

}  // namespace graze::bench
