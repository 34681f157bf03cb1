#include <graze/graze.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/answer/threads.hpp"

namespace graze {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<BodyPair> pairs_of(World& world) {
    const std::span<const BodyPair> pairs = world.pairs();
    return {pairs.begin(), pairs.end()};
}

Shape disc() { return Circle{.radius = 1}; }

TEST(World, PairsFollowAddsTeleportsAndRemovals) {
    World world;
    EXPECT_THAT(pairs_of(world), IsEmpty());
    const BodyId home = world.add(disc());
    world.add(Collection{});
    const BodyId away = world.add(disc(), {.at = {1e15, 0}});
    const BodyId traveller = world.add(disc(), {.at = {2, 0}});
    EXPECT_THAT(pairs_of(world), ElementsAre(BodyPair{home, traveller}));

    world.move(traveller, {.at = {1e15 + 2, 0}});
    EXPECT_THAT(pairs_of(world), ElementsAre(BodyPair{away, traveller}));
    world.remove(away);
    EXPECT_THAT(pairs_of(world), IsEmpty());
}

TEST(World, AStaleIdIsAnErrorAndNeverAnotherBody) {
    World world;
    const BodyId gone = world.add(disc());
    world.remove(gone);
    const BodyId successor = world.add(disc());
    EXPECT_NE(successor, gone);
    EXPECT_THROW(world.move(gone, {.at = {9, 9}}), InvalidInput);
    EXPECT_THROW(world.remove(gone), InvalidInput);
    EXPECT_THROW(world.remove(BodyId{}), InvalidInput);
    EXPECT_THAT(world.query(Point{0, 0}), ElementsAre(successor));
}

TEST(World, ABadPoseChangesNothing) {
    World world;
    const BodyId body = world.add(disc());
    EXPECT_THROW(world.move(body, {.at = {NAN, 0}}), InvalidInput);
    EXPECT_THROW(world.add(disc(), {.turn = {0, 0}}), InvalidInput);
    EXPECT_THAT(world.query(Point{0, 0}), ElementsAre(body));
}

TEST(World, EachSideMustAcceptTheOthersLayer) {
    World world;
    const BodyId wall = world.add(disc(), {}, {.layer = 1});
    const BodyId ghost = world.add(disc(), {}, {.layer = 2, .mask = 4});
    const BodyId medium = world.add(disc(), {}, {.layer = 4});
    EXPECT_THAT(pairs_of(world), ElementsAre(BodyPair{wall, medium}, BodyPair{ghost, medium}));
    EXPECT_THAT(world.query(disc(), {}, {.layer = 4, .mask = 3}), ElementsAre(wall, ghost));
}

TEST(World, EveryStrategyAndThreadCountGivesTheSamePairs) {
    constexpr int side = 40;
    const auto tiled = [&](Strategy strategy, int threads) {
        World world({strategy, loop_on_threads(threads)});
        const Shape tile = Polygon{.rings = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}};
        for (double y = 0; y < side; ++y) {
            for (double x = 0; x < side; ++x) world.add(tile, Pose::degrees({x, y}, 90));
        }
        return pairs_of(world);
    };
    const std::vector<BodyPair> expected = tiled(Strategy::brute, 1);
    EXPECT_EQ(expected.size(), 2 * side * (side - 1) + 2 * (side - 1) * (side - 1)) << "edges and corners";
    EXPECT_TRUE(std::ranges::is_sorted(expected));
    for (const Strategy strategy : {Strategy::automatic, Strategy::grid}) {
        for (const int threads : {1, 2, 5}) EXPECT_EQ(tiled(strategy, threads), expected);
    }
}

}  // namespace
}  // namespace graze
