#include <graze/sweep.hpp>

#include <gtest/gtest.h>

#include <cmath>

#include "core/src/query/sweep/tests/box.hpp"

namespace graze::tests {
namespace {

TEST(FreePosition, IsAsNearAsDoublesAllow) {
    const Shape floor = box({-9, -1}, {9, 0});
    const auto stop = [&](const Shape& shape, Point from, Point by) {
        return free_position(shape, {from}, Slide{by}, floor, {});
    };
    const Point above{0.1, std::nextafter(0.3, 1)};
    EXPECT_EQ(stop(Circle{{}, 0.3, true}, {0.1, 7.7}, {0, -9.1}), (Point{0.1, 0.3}));
    EXPECT_EQ(stop(Circle{{}, 0.3}, {0.1, 7.7}, {0, -9.1}), above);
    EXPECT_EQ(stop(Circle{{}, 0.3}, {0.1, 1e90}, {0, -1e100}), above);
    EXPECT_EQ(stop(Circle{{}, 0.3}, above, {0, -1}), above);
    EXPECT_EQ(stop(Circle{{}, 0.3}, {0.1, 0.3}, {0, 1}), std::nullopt);
    EXPECT_EQ(stop(Circle{{}, 0.3}, above, {5, 0}), std::nullopt);
    EXPECT_NEAR(stop(Circle{{}, 0.3}, {-20, 0.3}, {30, 0}).value().x, -9, 1e-14);
    EXPECT_NEAR(stop(Circle{{}, 0.25}, {0, 0.25 + 0x1p-54}, {8, -0x1p-53}).value().x, 4, 1e-14);
    EXPECT_THROW((void)stop(Point{}, {}, {NAN, 0}), InvalidInput);
}

TEST(FreePosition, KeepsToASlantedPassageThatTheShapeFills) {
    const Shape passage = Chain{{{-4, 3}, {26, 43}, {34.1, 37.3}, {34, 37}, {4, -3}}};
    const Shape ball = Circle{{}, 5, true};
    const Slide slide{{30, 40}};
    const double time = first_contact(ball, {}, slide, passage, {}).value().time;
    const Point at = free_position(ball, {}, slide, passage, {}).value();
    EXPECT_NEAR(at.x, 30 * time, 1e-11);
    EXPECT_FALSE(hits_during(ball, {}, Slide{at}, passage, {}));
}

}  // namespace
}  // namespace graze::tests
