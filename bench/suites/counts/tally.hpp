// What the library's counts say of some pair tests. They move only in a program that links core_counted.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "core/src/base/counts.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

/// The shortcuts and stages, from the cheapest to the dearest.
enum class Stage {
    outer_bound,
    inner_volume,
    fast,
    upright_boxes,
    plain_doubles,
    bounded,
    short_exact,
    exact
};

inline constexpr std::array<std::string_view, 8> stage_names{"outer_bound",   "inner_volume",  "fast",
                                                             "upright_boxes", "plain_doubles", "bounded",
                                                             "short_exact",   "exact"};

/// The deepest stage whose counter one test moved.
Stage settled_by(const exact::Counts& spent);

/// What `work` adds to this thread's counts, which it resets.
template <class Work>
exact::Counts spent_on(const Work& work) {
    exact::counts = {};
    work();
    return exact::counts;
}

class Tally {
public:
    void add(const exact::Counts& spent_on_one_test);

    std::size_t tests() const { return tests_; }
    double mean_primitive_tests() const { return static_cast<double>(primitive_tests_) / tests_; }
    double share(Stage stage) const;

    /// The share that needed `stage` or a dearer one.
    double share_from(Stage stage) const;

private:
    std::size_t tests_ = 0;
    std::size_t primitive_tests_ = 0;
    std::array<std::size_t, stage_names.size()> settled_{};
};

/// Runs each case once. Preparation is not counted.
Tally tally(peers::PairEngine& engine, const peers::PairCases& cases);

struct WorkAtSize {
    double size;
    double count;
};

/// The slope of log count against log size, by least squares. It takes two sizes or more.
double fitted_exponent(std::span<const WorkAtSize> samples);

}  // namespace graze::bench
