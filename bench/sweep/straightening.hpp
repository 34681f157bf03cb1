// The straightened arc beside the exact sweep, for 8-gons of radius 1 of which half hit.
#pragma once

#include <cstddef>

namespace graze::bench {

struct Straightening {
    double exact_nanoseconds = 0;
    double straightened_nanoseconds = 0;

    // Of the sweeps.
    std::size_t missed = 0;
    std::size_t invented = 0;

    // Means over the hits that it found after the start. The first is a share of the swing.
    double time_error = 0;
    double point_error = 0;
};

Straightening measure_straightening(double radius, double degrees, std::size_t sweeps);

}  // namespace graze::bench
