#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bench/suites/claims/series.hpp"

namespace graze::bench::claims {

struct Budget {
    bool is_quick = false;
    double step_seconds = 1;  ///< A series stops before the size at which a step would take longer.
    double repetition_seconds = 0.01;

    static Budget quick() { return {true, 0.04, 0.0003}; }
};

struct Timed {
    std::size_t size = 0;
    std::vector<double> nanoseconds;  ///< The CPU time of an iteration, in each repetition.
};

/// One engine's times along a series.
struct Curve {
    std::string_view engine;
    std::vector<Timed> points;
    bool stopped_early = false;
    std::string big_o;  ///< Google Benchmark's best fit.
    double rms = 0;     ///< The error of that fit, over the mean time.
};

/// A curve an engine. The repetitions of all sizes and engines are shuffled together.
std::vector<Curve> time_series(const Series& series, const Budget& budget);

}  // namespace graze::bench::claims
