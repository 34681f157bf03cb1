#include <cmath>
#include <numbers>

#include <gtest/gtest.h>
#include <graze/pose.hpp>

namespace graze {
namespace {

long double radians_off(long double radians, double degrees) {
    constexpr long double pi = std::numbers::pi_v<long double>;
    return std::abs(std::remainder(radians - std::remainder(degrees, 360) * pi / 180, 2 * pi));
}

TEST(Degrees, DirectionsAreExactAtMultiplesOf45) {
    const Direction compass[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int eighths = -24; eighths <= 24; ++eighths) {
        EXPECT_EQ(Direction::degrees(45.0 * eighths), compass[(eighths + 24) % 8]) << eighths;
    }
}

TEST(Degrees, TurnsAreExactAtMultiplesOf90) {
    EXPECT_EQ(Turn::degrees(720), (Turn{1, 0}));
    EXPECT_EQ(Turn::degrees(90), (Turn{1, 1}));
    EXPECT_EQ(Turn::degrees(180), (Turn{0, 1}));
    EXPECT_EQ(Turn::degrees(270), (Turn{1, -1}));
}

TEST(Degrees, WholeTurnsChangeNothing) {
    EXPECT_EQ(Direction::degrees(10), Direction::degrees(370));
    EXPECT_EQ(Direction::degrees(10), Direction::degrees(-350));
    EXPECT_EQ(Direction::degrees(1e100), Direction::degrees(std::fmod(1e100, 360)));
}

TEST(Degrees, EveryAngleIsWithinThePromisedError) {
    for (int step = -20000; step <= 20000; ++step) {
        const double degrees = step * 0.0371;
        const auto [x, y] = Direction::degrees(degrees);
        const auto [p, q] = Turn::degrees(degrees);
        ASSERT_LT(radians_off(atan2l(y, x), degrees), 1e-15L) << degrees;
        ASSERT_LT(radians_off(2 * atan2l(q, p), degrees), 1e-15L) << degrees;
    }
}

}  // namespace
}  // namespace graze
