#include "bench/suites/counts/tally.hpp"

#include <cmath>
#include <numeric>

namespace graze::bench {

// A volume's own test is the fast stage's work, so the shortcuts are looked for first.
Stage settled_by(const exact::Counts& spent) {
    if (spent.exact_signs > 0) return Stage::exact;
    if (spent.short_signs > 0) return Stage::short_exact;
    if (spent.bounded_signs > 0) return Stage::bounded;
    if (spent.signs > 0) return Stage::plain_doubles;
    if (spent.upright_boxes > 0) return Stage::upright_boxes;
    if (spent.inner_hits > 0) return Stage::inner_volume;
    return spent.outer_misses > 0 ? Stage::outer_bound : Stage::fast;
}

void Tally::add(const exact::Counts& spent_on_one_test) {
    ++tests_;
    primitive_tests_ += spent_on_one_test.primitive_tests();
    ++settled_[static_cast<std::size_t>(settled_by(spent_on_one_test))];
}

double Tally::share(Stage stage) const {
    return static_cast<double>(settled_[static_cast<std::size_t>(stage)]) / tests_;
}

double Tally::share_from(Stage stage) const {
    return std::accumulate(settled_.begin() + static_cast<std::ptrdiff_t>(stage), settled_.end(), 0.0) /
           tests_;
}

Tally tally(peers::PairEngine& engine, const peers::PairCases& cases) {
    engine.prepare(cases);
    std::vector<char> hit(cases.pairs.size());
    Tally result;
    for (std::uint32_t i = 0; i < hit.size(); ++i) result.add(spent_on([&] { engine.test({&i, 1}, hit); }));
    return result;
}

double fitted_exponent(std::span<const WorkAtSize> samples) {
    double middle = 0;
    for (const WorkAtSize& sample : samples) middle += std::log(sample.size) / samples.size();
    double covariance = 0;
    double variance = 0;
    for (const WorkAtSize& sample : samples) {
        const double offset = std::log(sample.size) - middle;
        covariance += offset * std::log(sample.count);
        variance += offset * offset;
    }
    return covariance / variance;
}

}  // namespace graze::bench
