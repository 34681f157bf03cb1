// Escapes and casts take the bodies as one, so that no seam shows.
#include <cmath>

#include "core/src/world/tests/level.hpp"

namespace graze::tests {
namespace {

TEST(Escape, TakesTheBodiesAsOne) {
    for_each_level_and_character([](Level& level, const Shape& shape) {
        level.add_tiles({0, -6}, 12, 6);
        EXPECT_FALSE(level.world.escape(shape, level.place({5, 0.75})));
        for (const double depth : {0.125, 2.25}) {
            const Pose pose = level.place({5.51, 0.5 - depth});
            const Escape out = level.world.escape(shape, pose).value();
            EXPECT_NEAR(out.depth, depth, 1e-9);
            expect_at({out.normal.x, out.normal.y}, level.turned({0, 1}));
            expect_at(out.free, level.place({5.51, 0.5}).at);
            EXPECT_TRUE(level.world.query(shape, {out.free, pose.turn}).empty());
        }
    });
}

TEST(Cast, ThatStartsInContactHasTheNormalOfTheUnion) {
    Level level;
    level.add_tiles({0, -1}, 4);
    for (const double height : {0.5, 0.25}) {
        const CastHit hit =
            level.world.cast(rectangle(1, 1, true), {{1.5 + (0.5 - height) / 4, height}}, Slide{{4, -1}})
                .value();
        EXPECT_EQ(hit.contact.time, 0);
        EXPECT_EQ(hit.contact.normal, (Direction{0, 1}));
    }
}

TEST(Cast, AlongAFloorHasTheNormalOfARampAtItsFoot) {
    for (const auto& [left, rise] : {Point{-4, 0x1p-20}, {-4.5, 0x1p-20}, {-4, 0.75}, {-4.5, 4}}) {
        Level level;
        level.add_tiles({left, -1}, 8);
        level.add(Polygon{{{{0, 0}, {1, 0}, {1, rise}}}}, {});
        const Direction normal = level.world.cast(rectangle(1, 1, true), {{-2, 0.5}}, Slide{{4, 0}})
                                     .value()
                                     .contact.normal.value();
        expect_at({normal.x, normal.y}, {-rise / std::hypot(1, rise), 1 / std::hypot(1, rise)});
    }
}

}  // namespace
}  // namespace graze::tests
