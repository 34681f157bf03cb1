// The straightened arc beside the exact sweep, for 8-gons of radius 1 of which half hit.
#pragma once

#include <cstddef>
#include <vector>

#include "bench/suites/sweep/cases.hpp"

namespace graze::bench {

struct Straightening {
    // The CPU time of a sweep, in each repetition.
    std::vector<double> exact_nanoseconds;
    std::vector<double> straightened_nanoseconds;

    // Of the sweeps.
    std::size_t missed = 0;
    std::size_t invented = 0;

    // Means over the hits that it found after the start. The first is a share of the swing.
    double time_error = 0;
    double point_error = 0;

    // Of the exact sweeps, against which those errors are measured.
    std::size_t oracle_checked = 0;
    std::size_t wrong = 0;
};

/// Whether the CGAL oracle allows this hit or miss, and its time.
bool oracle_allows(const SweepCase& sweep, const std::optional<Contact>& contact);

Straightening measure_straightening(double radius, double degrees, std::size_t sweeps);

}  // namespace graze::bench
