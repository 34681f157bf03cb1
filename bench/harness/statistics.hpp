// Each takes at least one value.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace graze::bench {

using Sample = std::vector<double>;

inline double mean(const Sample& sample) { return std::reduce(sample.begin(), sample.end()) / sample.size(); }

inline double median(const Sample& sample) {
    Sample sorted = sample;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

inline double standard_deviation(const Sample& sample) {
    const double middle = mean(sample);
    double squares = 0;
    for (const double value : sample) squares += (value - middle) * (value - middle);
    return sample.size() > 1 ? std::sqrt(squares / (sample.size() - 1)) : 0;
}

/// 0 for a sample of zeros, since JSON cannot hold NaN.
inline double variation(const Sample& sample) {
    return mean(sample) == 0 ? 0 : standard_deviation(sample) / mean(sample);
}

/// The least value that at least `percent` in a hundred do not exceed.
inline double percentile(Sample sample, std::size_t percent) {
    const auto place = sample.begin() + ((sample.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(sample, place);
    return *place;
}

}  // namespace graze::bench
