// Levels of tiles, and characters for them.
#pragma once

#include <vector>

#include <gtest/gtest.h>
#include <graze/graze.hpp>

namespace graze::tests {

inline Polygon rectangle(double width, double height, bool open = false) {
    const double x = width / 2;
    const double y = height / 2;
    return {{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}}, open};
}

struct Character {
    const char* name;
    Shape shape;
};

/// Each is 1 high, and no wider.
inline std::vector<Character> characters() {
    return {{"closed box", rectangle(1, 1)},
            {"open box", rectangle(1, 1, true)},
            {"closed disc", Circle{{}, 0.5}},
            {"open disc", Circle{{}, 0.5, true}},
            {"closed capsule", Capsule{{0, -0.2}, {0, 0.2}, 0.3}},
            {"open capsule", Capsule{{0, -0.25}, {0, 0.25}, 0.25, true}}};
}

/// Tiles whose places are rounded one by one, as a game's are.
class Level {
public:
    explicit Level(const Pose& pose = {}) : pose_(pose) {}

    BodyId add(const Shape& shape, Point at) { return world.add(shape, place(at)); }

    /// Of unit tiles, from the one whose lower left corner is given.
    void add_tiles(Point corner, int columns, int rows = 1) {
        for (int i = 0; i < columns * rows; ++i) {
            const int row = i / columns;
            add(tile_, {corner.x + i % columns + 0.5, corner.y + row + 0.5});
        }
    }

    Pose place(Point at) const { return compose(pose_, {at}); }
    Point turned(Point way) const { return compose({{}, pose_.turn}, {way}).at; }

    /// Its start, way and result are in the level's own coordinates.
    Point walk(const Shape& shape, Point from, Point by) {
        const Pose start = place(from);
        const Point at = world.walk(shape, start, turned(by), contacts);
        EXPECT_TRUE(world.query(shape, {at, start.turn}).empty());
        return compose(inverse(pose_), {at}).at;
    }

    World world;
    std::vector<WalkContact> contacts;

private:
    Pose pose_;
    Shape tile_ = rectangle(1, 1);
};

inline void expect_at(Point at, Point expected, double error = 1e-9) {
    EXPECT_NEAR(at.x, expected.x, error);
    EXPECT_NEAR(at.y, expected.y, error);
}

void for_each_level_and_character(const auto& check) {
    for (const Pose& pose : {Pose{}, Pose{{0.1, 0.7}, {1, 1}}, Pose{{1000, -250}, {7, 2}}}) {
        for (const auto& [name, shape] : characters()) {
            SCOPED_TRACE(testing::Message() << name << " at " << pose.at.x);
            Level level(pose);
            check(level, shape);
        }
    }
}

}  // namespace graze::tests
