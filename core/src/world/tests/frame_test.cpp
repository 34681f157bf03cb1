// Whole frames: many moves in one call, the list of pairs, and what threads are given.
#include <graze/graze.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <random>

#include "core/src/world/world_state.hpp"
#include "core/tools/answer/threads.hpp"

namespace graze {
namespace {

std::vector<std::array<std::uint64_t, 4>> with_values(std::span<const BodyPair> pairs) {
    std::vector<std::array<std::uint64_t, 4>> all;
    for (const BodyPair& pair : pairs)
        all.push_back({static_cast<std::uint64_t>(pair.first), static_cast<std::uint64_t>(pair.second),
                       pair.first_value, pair.second_value});
    return all;
}

class Field {
public:
    Field(World empty, std::size_t count) : world(std::move(empty)), side_(2 * std::sqrt(count)) {
        for (std::size_t i = 0; i < count; ++i) ids.push_back(add());
    }

    std::size_t below(std::size_t count) { return random_() % count; }
    Pose anywhere() {
        return {{side_ * random_() * 0x1p-32, side_ * random_() * 0x1p-32}, {1, below(9) / 4.0}};
    }
    BodyId add() { return world.add(shapes_[below(shapes_.size())], anywhere()); }

    std::vector<BodyMove> moves_of_one_in(std::size_t stride) {
        std::vector<BodyMove> moves;
        for (std::size_t i = 0; i < ids.size(); i += stride) moves.push_back({ids[i], anywhere()});
        return moves;
    }

    World world;
    std::vector<BodyId> ids;

private:
    std::vector<Shape> shapes_{Circle{.radius = 0.7}, Polygon{{{{-1, -1}, {1, 0}, {0, 1}}}},
                               Sector::facing(0, 99, 1)};
    std::mt19937 random_{1};
    double side_;
};

World eager_world(int threads) {
    return detail::WorldState::make_world({.parallel = loop_on_threads(threads)}, {.low_thresholds = true});
}

TEST(ManyMoves, AreLikeEachInTurn) {
    Field together(eager_world(2), 200);
    const BodyId wall = together.world.add_static(Circle{.radius = 3});
    World singly = together.world;
    for (int frame = 0; frame < 24; ++frame) {
        std::vector<BodyMove> moves = together.moves_of_one_in(frame % 3 == 0 ? 17 : 1);
        if (frame % 4 == 1) moves.push_back({moves[moves.size() - 2].body, together.anywhere()});
        if (frame % 5 == 2) moves.push_back({wall, together.anywhere()});
        together.world.move(moves);
        for (const auto& [body, pose] : moves) singly.move(body, pose);
        for (const BodyId id : together.ids) ASSERT_EQ(together.world.pose(id), singly.pose(id));
        ASSERT_EQ(with_values(together.world.step().began), with_values(singly.step().began));
        ASSERT_EQ(together.world.query_box({{5, 5}, {9, 9}}), singly.query_box({{5, 5}, {9, 9}}));
    }
}

TEST(ManyMoves, AreAllRefusedForOneBadOne) {
    Field field(eager_world(2), 50);
    const BodyId gone = field.add();
    field.world.remove(gone);
    field.world.step();
    const World before = field.world;
    const BodyId body = field.ids[41];
    for (const BodyMove& bad : {BodyMove{gone, {}},
                                {BodyId{}, {}},
                                {body, {{0, std::numeric_limits<double>::quiet_NaN()}}},
                                {body, {{1.1e100, 0}}},
                                {body, {{}, {0, 0}}},
                                {body, {{}, {1, -1e200}}}}) {
        std::vector<BodyMove> moves = field.moves_of_one_in(1);
        moves[41] = bad;
        EXPECT_THAT([&] { field.world.move(moves); },
                    testing::ThrowsMessage<InvalidInput>(testing::StartsWith("move 41: ")));
        for (const BodyId id : field.ids) ASSERT_EQ(field.world.pose(id), before.pose(id));
        EXPECT_TRUE(field.world.step().ended.empty());
    }
}

TEST(ManyMoves, TakeTheMostExtremePoses) {
    Field field(World(), 2);
    const std::vector<BodyMove> moves{{field.ids[0], {{1e100, -1e100}, {1e100, 1e100}}},
                                      {field.ids[1], {{}, {0, 5e-324}}}};
    field.world.move(moves);
    for (const auto& [body, pose] : moves) EXPECT_EQ(field.world.pose(body), pose);
}

TEST(ManyMoves, ToWhereTheBodiesAreChangeNothing) {
    Field field(World(), 1000);
    std::vector<BodyMove> moves = field.moves_of_one_in(1);
    field.world.move(moves);
    field.world.step();
    moves[7].pose = field.world.pose(field.ids[8]);
    field.world.move(moves);
    EXPECT_FALSE(field.world.step().began.empty());
    EXPECT_LT(detail::WorldState::of(field.world).yield().candidates, 20U);
}

TEST(ListOfPairs, IsThatOfANewSearchWhateverComesBetween) {
    Field field(World(), 600);
    World& world = field.world;
    std::span<const BodyPair> list = world.pairs();
    for (int frame = 0; frame < 200; ++frame) {
        const auto held = with_values(list);
        for (std::size_t updates = 1 + field.below(3); updates > 0; --updates) {
            world.move(field.moves_of_one_in(field.below(20) == 0 ? 1 : 20 + field.below(99)));
            BodyId& id = field.ids[field.below(field.ids.size())];
            if (field.below(2) == 0) world.remove(std::exchange(id, field.add()));
            if (field.below(3) == 0) world.set_value(id, frame);
            if (frame % 50 > 20 && field.below(3) > 0) world.step();
        }
        ASSERT_EQ(with_values(list), held) << "it stays until the next call";
        if (frame % 7 == 0) world = World(world);
        list = world.pairs();
        ASSERT_EQ(with_values(list), with_values(world.pairs_within({0}))) << frame;
    }
}

TEST(Threads, AreLeftAloneByALightFrame) {
    std::size_t loops = 0;
    const auto counted = [&](std::size_t count, const std::function<void(std::size_t)>& task) {
        ++loops;
        for (std::size_t i = count; i-- > 0;) task(i);
    };
    const auto loops_of = [&](std::size_t bodies, std::size_t stride) {
        Field shared(World({.parallel = counted}), bodies);
        Field alone(World(), bodies);
        for (int frame = 0; frame < 3; ++frame) {
            loops = 0;
            for (Field* field : {&shared, &alone}) field->world.move(field->moves_of_one_in(stride));
            EXPECT_TRUE(std::ranges::equal(shared.world.pairs(), alone.world.pairs()));
        }
        return loops;
    };
    EXPECT_EQ(loops_of(5'000, 1), 0U);
    EXPECT_EQ(loops_of(10'000, 100), 0U);
    EXPECT_GT(loops_of(50'000, 1), 4U);
    EXPECT_GT(loops_of(50'000, 20), 0U);
}

}  // namespace
}  // namespace graze
