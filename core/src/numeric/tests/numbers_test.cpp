#include <array>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "core/src/numeric/error_bound.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/part_transform.hpp"

namespace graze::exact {
namespace {

constexpr double tiniest = 0x1p-1074;

/// Of any size, with few bits or many, so that sums and products are often exact and often cancel.
double wild_number(std::mt19937_64& random) {
    const auto mantissa = static_cast<double>(random() >> (11 + random() % 53));
    const int exponents[] = {0, 0, -53, -537, -590, -1074, 270};
    return std::ldexp(random() % 2 == 0 ? mantissa : -mantissa, exponents[random() % std::size(exponents)]);
}

TEST(ProductError, IsWhatTheExactProductLeaves) {
    std::mt19937_64 random(1);
    for (int i = 0; i < 20000; ++i) {
        const double a = wild_number(random) * (i % 4 == 0 ? 0x1p690 : 1);
        const double b = wild_number(random);
        if (!std::isfinite(a * b)) continue;
        const double error = product_error(a, b);
        ASSERT_EQ(error, two_product(a, b).lost) << a << " " << b;
        if (std::abs(a * b) < loses_nothing_above) continue;
        ASSERT_EQ((Exact(a) * Exact(b) - Exact(a * b) - Exact(error)).sign(), Sign::zero) << a << " " << b;
    }
    EXPECT_EQ(product_error(1e200, 1e200), -INFINITY);
}

TEST(Exact, KeepsWhatDoublesLose) {
    const Exact huge(1e100);
    const Exact tiny(tiniest);
    EXPECT_EQ((huge + tiny - huge).sign(), Sign::positive);
    EXPECT_EQ((huge + tiny - huge - tiny).sign(), Sign::zero);
    EXPECT_EQ((tiny * tiny * -tiny).sign(), Sign::negative);
    EXPECT_EQ((Exact(0.1) + Exact(0.2) - Exact(0.3)).sign(), Sign::positive);
    EXPECT_EQ((Exact(-6) * Exact(0.75) + Exact(4.5)).sign(), Sign::zero);
    EXPECT_EQ((Exact(-0.0) * huge).sign(), Sign::zero);
}

TEST(Exact, QuotientsOfLongNumbersAreClose) {
    const Exact long_number = square(square(Exact(1e100) + Exact(tiniest)));
    EXPECT_DOUBLE_EQ(quotient(long_number * Exact(-1), long_number * Exact(3)), -1.0 / 3);
    EXPECT_EQ(quotient(Exact(), long_number), 0);
}

TEST(Bounded, ProvesAZeroOnlyIfNothingWasLost) {
    const Bounded tenth(0.1);
    EXPECT_EQ((Bounded(3) * Bounded(4) - Bounded(12)).certain_sign(), Sign::zero);
    EXPECT_EQ((tenth * tenth * tenth * Bounded(0)).certain_sign(), Sign::zero);
    EXPECT_EQ((tenth * Bounded(0.3) - Bounded(0.3) * tenth).certain_sign(), Sign::zero);
    EXPECT_EQ((tenth * tenth * tenth - tenth * tenth * tenth).certain_sign(), std::nullopt);
    EXPECT_EQ((Bounded(1) + Bounded(1e-20) + Bounded(tiniest) - Bounded(1) - Bounded(1e-20)).certain_sign(),
              std::nullopt);
}

TEST(Bounded, SeesFarBelowAnUlp) {
    const Bounded cube = Bounded(0.1) * Bounded(0.1) * Bounded(0.1);
    EXPECT_EQ((cube + Bounded(1e-31) - cube).certain_sign(), Sign::positive);
    EXPECT_EQ((Bounded(1) - Bounded(tiniest) - Bounded(1)).certain_sign(), Sign::negative);
}

TEST(Bounded, UnderflowAndOverflowLeaveTheSignInDoubt) {
    EXPECT_EQ(square(Bounded(1e-200)).certain_sign(), std::nullopt);
    EXPECT_EQ(square(square(Bounded(1e100))).certain_sign(), std::nullopt);
    EXPECT_EQ((Bounded(1e308) + Bounded(1e308)).certain_sign(), std::nullopt);
}

TEST(Bounded, IsNeverSureOfAWrongSign) {
    std::mt19937_64 random(1);
    int sure = 0;
    for (int i = 0; i < 20000; ++i) {
        const double a = wild_number(random);
        const double b = wild_number(random);
        const double c = wild_number(random);
        const double almost = std::isfinite((a + b) * c * c) ? (a + b) * c * c : 0;
        const auto formula = [&]<class N>(const N&) { return (N(a) + N(b)) * N(c) * N(c) - N(almost); };
        const std::optional<Sign> claimed = formula(Bounded()).certain_sign();
        if (!claimed) continue;
        ++sure;
        ASSERT_EQ(*claimed, formula(Exact()).sign()) << a << ' ' << b << ' ' << c;
    }
    EXPECT_GT(sure, 500);
}

/// Each side rounds in its own way, so only the error bound keeps the difference from having a sign.
TEST(Bounded, GivesNoSignToAZero) {
    std::mt19937_64 random(3);
    std::uniform_real_distribution<double> ordinary(-1, 1);
    for (int i = 0; i < 20000; ++i) {
        const auto number = [&] { return Bounded(i % 2 == 0 ? ordinary(random) : wild_number(random)); };
        const std::array<Bounded, 4> n{number(), number(), number(), number()};
        const Bounded one = square(n[0] * n[1] - n[2] * n[3]) + square(n[0] * n[3] + n[2] * n[1]);
        const Bounded other = (square(n[0]) + square(n[2])) * (square(n[1]) + square(n[3]));
        ASSERT_EQ((one - other).certain_sign().value_or(Sign::zero), Sign::zero) << i;
    }
}

TEST(Expansion, ProvesZerosThatRoundingHides) {
    const Expansion tenth(0.1);
    const Expansion far(1e15);
    EXPECT_EQ((square(far + tenth) - square(far) - twice(far * tenth) - square(tenth)).certain_sign(),
              Sign::zero);
    EXPECT_EQ((tenth + Expansion(0.2) - Expansion(0.3)).certain_sign(), Sign::positive);
}

TEST(Expansion, HasAnyExponentButIsLostWhenItIsTooLong) {
    EXPECT_EQ(square(Expansion(tiniest)).certain_sign(), Sign::positive);
    EXPECT_EQ((-square(square(Expansion(1e100)))).certain_sign(), Sign::negative);
    const Expansion wide = Expansion(1e100) + Expansion(tiniest);
    EXPECT_EQ((wide - Expansion(1e100)).certain_sign(), Sign::positive);
    EXPECT_EQ(square(wide).certain_sign(), std::nullopt);
    EXPECT_EQ((square(Expansion(tiniest)) + Expansion(1)).certain_sign(), std::nullopt);
    EXPECT_EQ((square(wide) * Expansion(0) + Expansion(1)).certain_sign(), std::nullopt);
    EXPECT_EQ(Expansion(square(Exact(1e100) + Exact(tiniest))).certain_sign(), std::nullopt);
}

TEST(Expansion, CarriesAndBorrowsThroughAllDigits) {
    const Expansion ones = Expansion(0x1p256) - Expansion(1);
    EXPECT_EQ((ones + Expansion(1) - Expansion(0x1p256)).certain_sign(), Sign::zero);
    EXPECT_EQ((square(ones) - Expansion(0x1p512) + Expansion(0x1p257) - Expansion(1)).certain_sign(),
              Sign::zero);
}

TEST(Expansion, HasTheValueOfTheExactNumber) {
    std::mt19937_64 random(4);
    int sure = 0;
    for (int i = 0; i < 5000; ++i) {
        const std::array n{wild_number(random), wild_number(random), wild_number(random)};
        const auto formula = [&]<class N>(const N&) {
            return (N(n[0]) - N(n[1])) * N(n[2]) * (N(n[2]) + N(n[0]));
        };
        const std::optional<Sign> apart = (formula(Expansion()) - Expansion(formula(Exact()))).certain_sign();
        sure += apart ? 1 : 0;
        ASSERT_EQ(apart.value_or(Sign::zero), Sign::zero) << n[0] << ' ' << n[1] << ' ' << n[2];
    }
    EXPECT_GT(sure, 3000);
}

TEST(Expansion, IsNeverSureOfAWrongSign) {
    std::mt19937_64 random(2);
    int sure = 0;
    for (int i = 0; i < 20000; ++i) {
        const double a = wild_number(random);
        const double b = wild_number(random);
        const double c = wild_number(random);
        const auto formula = [&]<class N>(const N&) {
            return (N(a) + N(b)) * (N(c) - N(b)) - N((a + b) * (c - b));
        };
        const std::optional<Sign> claimed = formula(Expansion()).certain_sign();
        if (!claimed) continue;
        ++sure;
        ASSERT_EQ(*claimed, formula(Exact()).sign()) << a << ' ' << b << ' ' << c;
    }
    EXPECT_GT(sure, 5000);
}

TEST(ErrorBound, AddsUpInheritedAndNewErrors) {
    constexpr ErrorBound two{2, 0x1p-40};
    constexpr ErrorBound three{3, 0x1p-41};
    EXPECT_EQ((two - three).magnitude, 5);
    EXPECT_EQ((two - three).error, 0x1p-40 + 0x1p-41 + 5 * unit_roundoff);
    EXPECT_EQ((two * three).magnitude, 6);
    EXPECT_EQ((two * three).error, 0x1p-40 + 3 * 0x1p-40 + 0x1p-81 + 6 * unit_roundoff);
}

/// How far an approximate point is from where a transform truly puts `source`.
double error_of(Vec<double> approx, const Transform<Exact>& truth, Point source) {
    const Vec<Exact> off =
        turned(vec<Exact>(source), truth.rotor) + truth.shift - vec<Exact>(point(approx)) * truth.scale;
    return std::hypot(quotient(off.x, truth.scale), quotient(off.y, truth.scale));
}

TEST(ApproxPose, StaysWithinItsErrorAtAnyDepthOfNesting) {
    std::mt19937_64 random(2);
    std::uniform_real_distribution<double> number(-1, 1);
    const auto any_pose = [&] {
        return Pose{{number(random), number(random)}, {number(random), number(random)}};
    };
    PartTransform member;
    for (int depth = 0; depth < 200; ++depth) {
        member = nested(member, any_pose());
        const Pose pose = any_pose();
        const Point source = any_pose().at;
        const ApproxPose approx =
            compose(ApproxPose{rotor_of(pose.turn), vec<double>(pose.at)}, member.approx);
        const double extent =
            taxicab(vec<double>(source)) + taxicab(member.approx.shift) + taxicab(vec<double>(pose.at));
        const double error = error_of(approx.carry(vec<double>(source)),
                                      compose(transform<Exact>(pose), member.exact), source);
        ASSERT_LT(error, point_error * extent / 2) << "half of the longest chain, at depth " << depth;
    }
}

TEST(ApproxPose, TheSlackIsSmallEvenAmongTinyShapes) {
    EXPECT_LT(box_slack(1e-300), 1e-300 * 1e-12)
        << "or no box would cull, and large polygons would be quadratic";
    EXPECT_GT(box_slack(0), 100 * tiniest);
}

TEST(ApproxPose, TurnsOfAnyMagnitudeGiveUnitRotors) {
    for (const double size : {tiniest, 1e-160, 1.0, 5e99}) {
        const Vec<double> rotor = rotor_of({2 * size, size});
        EXPECT_DOUBLE_EQ(rotor.x, 0.6) << size;
        EXPECT_DOUBLE_EQ(rotor.y, 0.8) << size;
    }
}

}  // namespace
}  // namespace graze::exact
