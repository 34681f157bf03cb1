#include "fuzz/targets/abstention_filter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "oracle/distance/distance_oracle.hpp"

namespace graze::fuzz {
namespace {

using oracle::Trait;
using oracle::Traits;

/// A hang takes the time of thousands of cases, and one finding of it is enough.
constexpr double refusals_a_hang = 30;

/// Rounds the binary exponent of the largest length to -3 … 3, where 0 is the range of everyday numbers.
int magnitude_of(const Problem& problem) {
    double size = 0;
    oracle::for_each_shape(
        problem, [&](const Placed& shape) { size = std::max(size, oracle::largest_length(shape)); });
    const int exponent = size > 0 ? std::ilogb(size) : 0;
    const int steps = static_cast<int>(std::ranges::count_if(
        std::array{11, 32, 100}, [&](int bound) { return std::abs(exponent) >= bound; }));
    return exponent < 0 ? -steps : steps;
}

}  // namespace

std::vector<AbstentionFilter::Capability> AbstentionFilter::features_of(const Problem& problem) {
    const std::size_t kind = problem.index();
    std::vector<Capability> features{{.kind_of_problem = kind, .magnitude = magnitude_of(problem)}};
    if (!ShapeConstraints{.corners = 8}.admits(problem))
        features.push_back({.kind_of_problem = kind, .has_many_corners = true});
    int shapes = 2;
    oracle::for_each_shape(problem, [&](const Placed& /*shape*/) { ++shapes; });
    features.push_back({.kind_of_problem = kind, .crowd = std::ilogb(shapes)});
    const Traits traits = oracle::traits_of(problem);
    for (int i = 0; i < oracle::trait_count; ++i) {
        if (traits.has(static_cast<Trait>(i))) features.push_back({kind, {static_cast<Trait>(i)}});
    }
    // An engine may have two kinds of shape, and yet no test for the two.
    const bool has_two_sides =
        std::holds_alternative<PairCase>(problem) || std::holds_alternative<SweepCase>(problem);
    if (!has_two_sides || traits.has(Trait::collection)) return features;
    std::vector<Traits> sides;
    oracle::for_each_shape(problem, [&](const Placed& shape) {
        sides.push_back(oracle::traits_of(shape) & oracle::plain_kinds);
    });
    features.push_back({kind, std::ranges::min(sides), std::ranges::max(sides)});
    return features;
}

// A feature is measured against the whole. At first most cases may be refused, whatever they hold.
bool AbstentionFilter::would_ask(const Problem& problem) {
    if (records_.empty()) return true;
    double least = 1;
    for (const Capability& feature : features_of(problem)) least = std::min(least, records_[feature].share());
    return chance_.fraction() < std::pow(2 * least / overall_.share(), 2);
}

void AbstentionFilter::learn(const Problem& problem, const Outcome& outcome) {
    if (outcome.subject && records_.empty()) return;
    const double weight = outcome.fault && outcome.fault->kind == "hang" ? refusals_a_hang : 1;
    double AnswerCounts::*count = outcome.subject ? &AnswerCounts::answered : &AnswerCounts::refused;
    overall_.*count += weight;
    for (const Capability& feature : features_of(problem)) records_[feature].*count += weight;
}

}  // namespace graze::fuzz
