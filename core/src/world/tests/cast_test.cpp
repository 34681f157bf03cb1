#include <graze/graze.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/src/query/sweep/tests/lattice.hpp"

namespace graze {
namespace {

TEST(Cast, GivesTheFirstBodyOfASeamAndTheNormalOfTheFloor) {
    for (const std::uint64_t least : {0, 1}) {
        World world;
        const std::array tiles{world.add(Polygon{{{{-4, 0}, {0, -4}, {0, 0}}}}),
                               world.add(Polygon{{{{0, 0}, {4, -4}, {4, 0}}}})};
        world.set_value(tiles[1 - least], 7);
        for (const double x : {-9, 0, 9}) {
            const Slide slide{{-2 * x, -2}};
            const Contact flat{0.5, Point{}, Direction{0, 1}};
            std::vector<CastHit> all;
            world.cast_all(Point{}, {{x, 1}}, slide, all);
            EXPECT_EQ(all, (std::vector<CastHit>{{tiles[least], flat}, {tiles[1 - least], flat}}));
            EXPECT_EQ(world.cast(Point{}, {{x, 1}}, slide), (CastHit{tiles[least], flat}));
        }
    }
}

TEST(Cast, AnOpenBodyThatIsOnlyTouchedIsHalfOfASeam) {
    World world;
    const BodyId open = world.add(Polygon{{{{-4, 0}, {-4, -4}, {0, -4}, {0, 0}}}, true});
    const BodyId closed = world.add(Polygon{{{{0, 0}, {0, -4}, {4, -4}, {4, 0}}}});
    const Slide slide{{8, -6}};
    EXPECT_EQ(world.cast(Point{}, {{-4, 3}}, slide), (CastHit{closed, {0.5, Point{}, Direction{0, 1}}}));
    const auto alone = world.cast(Point{}, {{-4, 3}}, slide, {}, [&](BodyId body) { return body != open; });
    EXPECT_NEAR(alone.value().contact.normal->x, -0.8, 1e-12);
}

TEST(Cast, AnOpenBodyThatIsSlidAlongIsHalfOfASeam) {
    World world;
    world.add(Polygon{{{{-4, 0}, {-4, -4}, {4, -4}, {4, 0}}}, true});
    const BodyId closed = world.add(Polygon{{{{0, 0}, {0, -2}, {3, -2}, {3, 0}}}});
    EXPECT_EQ(world.cast(Point{}, {{-2, 0}}, Slide{{4, 0}}),
              (CastHit{closed, {0.5, Point{}, Direction{0, 1}}}));
}

/// Each of `cast_all` is the first of the bodies that are left.
void expect_in_order(const World& world, const Shape& shape, const Pose& pose, const Motion& motion,
                     const std::vector<CastHit>& all) {
    for (auto next = all.begin();; ++next) {
        std::map<BodyId, int> asked;
        const std::optional<CastHit> hit = world.cast(shape, pose, motion, {}, [&](BodyId body) {
            EXPECT_EQ(++asked[body], 1);
            return std::none_of(all.begin(), next, [&](const CastHit& each) { return each.body == body; });
        });
        ASSERT_EQ(hit.has_value(), next != all.end());
        if (!hit) return;
        EXPECT_EQ(hit->body, next->body);
        EXPECT_EQ(hit->contact.time, next->contact.time);
        EXPECT_TRUE(next != all.begin() || *hit == *next);
    }
}

TEST(Cast, ListsEveryHitInOrderAndStopsFreeOfAll) {
    tests::Lattice lattice(static_cast<unsigned>(GTEST_FLAG_GET(random_seed)));
    std::size_t found = 0;
    int stops = 0;
    for (int i = 0; i < 40; ++i) {
        SCOPED_TRACE(i);
        World world;
        const BodyId ignored = world.add(Circle{{}, 30}, {}, {.layer = 2, .mask = 2});
        std::vector<std::pair<Shape, Pose>> bodies;
        for (int j = 0; j < 6; ++j) {
            bodies.emplace_back(j == 0 ? buffered(lattice.geometry(), 1) : lattice.geometry(),
                                lattice.pose(6));
            world.add(bodies.back().first, bodies.back().second);
        }
        const Shape shape = i % 2 == 0 ? Capsule{{}, {0, 1}, 1, i % 4 == 0} : lattice.geometry();
        const Pose pose{{-20, lattice.number(4)}};
        const Slide slide{{32, lattice.number(4)}};
        std::vector<CastHit> all{{ignored, {}}};
        world.cast_all(shape, pose, slide, all, {.mask = 1});
        EXPECT_EQ(std::ssize(all), std::ranges::count_if(bodies, [&](const auto& body) {
                      return hits_during(shape, pose, slide, body.first, body.second);
                  }));
        expect_in_order(world, shape, pose, slide, all);
        found += all.size();

        std::map<BodyId, int> asked;
        const std::optional<Point> at = world.free_position(shape, pose, slide, {}, [&](BodyId body) {
            EXPECT_EQ(++asked[body], 1);
            return all.empty() || body != all.back().body || all.size() == 1;
        });
        if (!at) continue;
        ++stops;
        EXPECT_NEAR(at->x, -20 + 32 * all.at(0).contact.time, 1e-11);
        for (const BodyId body : world.query(shape, {*at})) EXPECT_EQ(body, all.back().body);
    }
    EXPECT_GT(found, 60U);
    EXPECT_GT(stops, 25);
}

}  // namespace
}  // namespace graze
