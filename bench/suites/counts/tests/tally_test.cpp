#include "bench/suites/counts/tally.hpp"

#include <gtest/gtest.h>

namespace graze::bench {
namespace {

TEST(Tally, CreditsTheDeepestStage) {
    EXPECT_EQ(settled_by({.boxes = 8, .pieces = 8}), Stage::fast);
    EXPECT_EQ(settled_by({.pieces = 1, .outer_misses = 1}), Stage::outer_bound);
    EXPECT_EQ(settled_by({.pieces = 2, .outer_misses = 1, .inner_hits = 1}), Stage::inner_volume);
    EXPECT_EQ(settled_by({.upright_boxes = 1}), Stage::upright_boxes);
    EXPECT_EQ(settled_by({.signs = 1, .outer_misses = 1}), Stage::plain_doubles);
    EXPECT_EQ(settled_by({.signs = 3, .bounded_signs = 2}), Stage::bounded);
    EXPECT_EQ(settled_by({.signs = 3, .bounded_signs = 2, .short_signs = 1}), Stage::short_exact);
    EXPECT_EQ(settled_by({.signs = 3, .short_signs = 1, .exact_signs = 1}), Stage::exact);
}

TEST(Tally, GivesMeansAndShares) {
    Tally counted;
    counted.add({.pieces = 1, .outer_misses = 1});
    counted.add({.boxes = 8, .pieces = 4});
    counted.add({.signs = 2});
    counted.add({.signs = 1, .exact_signs = 1});
    EXPECT_EQ(counted.mean_primitive_tests(), 4);
    EXPECT_EQ(counted.share(Stage::fast), 0.25);
    EXPECT_EQ(counted.share_from(Stage::plain_doubles), 0.5);
}

TEST(Tally, FitsAnExponent) {
    EXPECT_NEAR(fitted_exponent({{{2, 12}, {4, 48}, {32, 3072}}}), 2, 1e-12);
    EXPECT_NEAR(fitted_exponent({{{2, 5}, {64, 5}}}), 0, 1e-12);
}

}  // namespace
}  // namespace graze::bench
