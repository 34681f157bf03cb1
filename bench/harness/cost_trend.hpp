#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace graze::bench {

/// What a frame cost one engine at the smaller sizes of a workload, and so what the next size may cost.
/// It spares a trial run where the outcome is plain.
class CostTrend {
public:
    /// Sizes must rise, or the trend starts anew.
    void add(std::size_t size, double seconds) {
        if (!known_below(size)) samples_.clear();
        samples_.push_back({static_cast<double>(size), seconds});
    }

    /// If the cost grows with the square of the size.
    double worst_seconds(std::size_t size) const {
        return known_below(size) ? grown(size, 2) : std::numeric_limits<double>::infinity();
    }

    /// If it grows as it has so far, but no faster than that square; 0 before there is a trend.
    double likely_seconds(std::size_t size) const {
        return extrapolate(size, -std::numeric_limits<double>::infinity(), 2);
    }

    /// If it grows as it did between the last two sizes, by a power from `least` to `most`; 0 before then.
    double extrapolate(std::size_t size, double least, double most) const {
        if (samples_.size() < 2 || !known_below(size)) return 0;
        const Sample before = samples_[samples_.size() - 2];
        const Sample last = samples_.back();
        const double exponent = std::log(last.seconds / before.seconds) / std::log(last.size / before.size);
        return grown(size, std::clamp(exponent, least, most));
    }

private:
    struct Sample {
        double size;
        double seconds;
    };

    bool known_below(std::size_t size) const { return !samples_.empty() && samples_.back().size < size; }

    double grown(std::size_t size, double exponent) const {
        return samples_.back().seconds * std::pow(size / samples_.back().size, exponent);
    }

    std::vector<Sample> samples_;
};

}  // namespace graze::bench
