#include <graze/sweep.hpp>

#include <gtest/gtest.h>

#include <cmath>

#include "core/src/query/sweep/tests/box.hpp"

namespace graze::tests {
namespace {

TEST(StraightenedArc, NearsTheSweepAsThePivotRecedes) {
    const Shape crate = box({4, 1}, {6, 2});
    const auto error = [&](double radius, double degrees) {
        const Direction way = Direction::degrees(degrees * 0.8);
        const Pose target = Pose::degrees({7 + radius * way.x, radius * way.y}, 20);
        const Swing swing = Swing::degrees({7, 0}, degrees);
        const Shape rock = box({-1, -1}, {1, 1});
        const Pose start{{radius + 2, -1.5}};
        const Contact truth = first_contact(crate, start, swing, rock, target).value();
        const Contact guess = straightened_arc_contact(crate, start, swing, rock, target).value();
        EXPECT_NEAR(guess.time, truth.time, 3 / (radius * radius));
        EXPECT_NEAR(guess.normal->x, truth.normal->x, 3 / radius);
        return std::hypot(guess.point->x - truth.point->x, guess.point->y - truth.point->y);
    };
    for (const double degrees : {80, -80, 350, -360}) {
        EXPECT_LT(error(30, degrees), 0.1);
        EXPECT_LT(error(3000, degrees), 0.001);
    }
}

TEST(StraightenedArc, DoesNotMoveAShapeThatTurnsOnTheSpot) {
    const Shape bar = Segment{{-5, 0}, {5, 0}};
    EXPECT_TRUE(first_contact(bar, {}, Swing{{}, {0, 1}}, Point{0, 3}, {}));
    EXPECT_FALSE(straightened_arc_contact(bar, {}, {{}, {0, 1}}, Point{0, 3}, {}));
    EXPECT_EQ(straightened_arc_contact(bar, {}, {{}, {0, 1}}, Circle{{3, -1}, 1}, {}),
              (Contact{0, Point{3, 0}, Direction{0, 1}}));
    EXPECT_THROW((void)straightened_arc_contact(bar, {}, {{}, {0, 0}}, bar, {}), InvalidInput);
}

}  // namespace
}  // namespace graze::tests
