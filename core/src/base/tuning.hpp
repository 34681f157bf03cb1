#pragma once

#include <cstddef>

#include <graze/options.hpp>

namespace graze {

/// Internal switches with which tests and fuzzers reach every path.
struct Tuning {
    /// Off, nothing is culled or decided in plain floating point, so two polygons cost the product of their
    /// edges.
    bool fast_stage = true;
    /// On, small inputs take the paths that are meant for large ones.
    bool low_thresholds = false;
    ShapeOptions volumes;

    /// Every size threshold in the library goes through here.
    constexpr std::size_t threshold(std::size_t normal, std::size_t low) const {
        return low_thresholds ? low : normal;
    }

    bool operator==(const Tuning&) const = default;
};

}  // namespace graze
