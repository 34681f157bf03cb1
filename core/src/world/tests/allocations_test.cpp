// Counts the allocations of the whole test program, by standing in for its operator new.
#include <graze/graze.hpp>

#include <gtest/gtest.h>
#include <boost/align/aligned_alloc.hpp>

#include <array>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <new>
#include <random>
#include <thread>

#include "core/formats/cases/settings.hpp"
#include "core/src/base/stage_counts.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;
std::atomic<std::size_t> allocated_bytes = 0;

void* counted(void* memory, std::size_t size) {
    if (memory == nullptr) throw std::bad_alloc();
    ++allocations;
    allocated_bytes += size;
    return memory;
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size + 1), size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(boost::alignment::aligned_alloc(static_cast<std::size_t>(alignment), size + 1), size);
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    boost::alignment::aligned_free(memory);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    boost::alignment::aligned_free(memory);
}

namespace graze {
namespace {

Shape regular(int corners) {
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const Direction corner = Direction::degrees(360.0 * i / corners + 1);
        ring.push_back(
            {corner.x / std::hypot(corner.x, corner.y), corner.y / std::hypot(corner.x, corner.y)});
    }
    return Polygon{{ring}};
}

/// Octagons, and some polygons that the pair cache takes. No frame repeats another.
class Game {
public:
    static constexpr std::size_t bodies = 3000;

    explicit Game(const WorldOptions& options) : world_(options) {
        for (std::size_t i = 0; i < bodies; ++i) ids_.push_back(world_.add(shape(i), anywhere()));
    }

    /// Returns how often the frames allocated.
    std::size_t play(int frames, std::size_t movers) {
        const std::size_t before = allocations;
        for (int frame = 0; frame < frames; ++frame) {
            for (std::size_t i = 0; i < movers; ++i) world_.move(ids_[next_++ % bodies], anywhere());
            const std::size_t replaced = random_() % bodies;
            world_.remove(ids_[replaced]);
            ids_[replaced] = world_.add(shape(replaced), anywhere());
            world_.step();
            static_cast<void>(world_.pairs());
        }
        return allocations - before;
    }

    void add_statics() {
        const Shape capsule = Capsule{{-1, 0}, {1, 0}, 0.3};
        for (std::size_t i = 0; i < bodies; ++i) world_.add_static(i % 2 == 0 ? light_ : capsule, anywhere());
    }

    /// Returns how often a frame's questions allocated, the first of which finds the index out of date.
    std::size_t move_and_ask(int seed) {
        random_.seed(seed);
        const std::size_t before = allocations;
        for (const BodyId id : ids_) world_.move(id, anywhere());
        const auto accepts = [&](BodyId id) { return id != ids_.front(); };
        for (int i = 0; i < 50; ++i) {
            const Pose pose = anywhere();
            world_.query(light_, pose, found_, {}, accepts);
            world_.query_box({pose.at, {pose.at.x + 4, pose.at.y + 3}}, found_, {}, accepts);
            EXPECT_TRUE(world_.nearest(light_, pose, {}, accepts));
            static_cast<void>(world_.cast(light_, pose, Slide{{9, 4}}, {}, accepts));
        }
        world_.bodies(found_);
        EXPECT_FALSE(world_.pairs_within({0.3}).empty());
        return allocations - before;
    }

private:
    const Shape& shape(std::size_t body) const { return body % 20 == 0 ? heavy_ : light_; }

    Pose anywhere() {
        const auto number = [&] { return random_() * 0x1p-32; };
        return {{150 * number(), 150 * number()}, {number() - 0.5, number() + 0.1}};
    }

    Shape light_ = regular(8);
    Shape heavy_ = regular(64);
    World world_;
    std::vector<BodyId> ids_;
    std::vector<BodyId> found_;
    std::mt19937 random_{1};
    std::size_t next_ = 0;
};

void in_turn(std::size_t count, const std::function<void(std::size_t)>& task) {
    for (std::size_t i = 0; i < count; ++i) task(i);
}

TEST(WarmFrames, AllocateNothingWhenAllMove) {
    for (const NamedStrategy& named : strategies) {
        if (named.strategy == Strategy::brute) continue;
        Game game({named.strategy, in_turn});
        EXPECT_GT(game.play(12, Game::bodies), 0U);
        EXPECT_EQ(game.play(8, Game::bodies), 0U) << named.name;
    }
}

/// The same bodies keep moving, so the index is packed once, and only chance makes a frame busier.
TEST(WarmCasts, AllocateNothingEvenAtTies) {
    for (const Turn turn : {Turn{}, Turn{2, 1}}) {
        World world;
        const Polygon tile{{{{0, 0}, {5, 0}, {5, -5}, {0, -5}}}};
        for (int i = -9; i < 9; ++i) world.add(tile, compose({{}, turn}, {{5.0 * i, 0}}));
        const std::array<Shape, 4> shapes{Point{}, Circle{{0, 0.3}, 0.3, true},
                                          Capsule{{0, 0.3}, {0, 1}, 0.3},
                                          Polygon{{{{0, 0}, {5, 0}, {5, 1}, {0, 1}}}, true}};
        std::vector<CastHit> hits;
        const auto cast_at = [&](double x) {
            const std::size_t before = allocations;
            for (const Shape& shape : shapes) {
                const Pose pose = compose({{}, turn}, {{x, 5}});
                const Slide slide{compose({{}, turn}, {{0, -7.3}}).at};
                world.cast_all(shape, pose, slide, hits);
                EXPECT_EQ(world.cast(shape, pose, slide), hits.at(0));
                EXPECT_TRUE(world.free_position(shape, pose, slide));
            }
            return allocations - before;
        };
        const auto cast_along = [&] { return cast_at(0) + cast_at(0.1) + cast_at(5) + cast_at(-12.7); };
        EXPECT_GT(cast_along(), 0U);
        EXPECT_EQ(cast_along(), 0U);
    }
}

TEST(WarmFrames, ComeSoonAmongSleepers) {
    const Shape octagon = regular(8);
    std::mt19937 random(2);
    const auto anywhere = [&] { return Pose{{random() * 0x1p-32 * 150, random() * 0x1p-32 * 150}}; };
    for (const std::size_t movers : {10, 30, 100}) {
        World world;
        std::vector<BodyId> ids(3000);
        for (BodyId& id : ids) id = world.add(octagon, anywhere());
        const auto play = [&](int frames) {
            const std::size_t before = allocations;
            for (int frame = 0; frame < frames; ++frame) {
                for (std::size_t i = 0; i < movers; ++i) world.move(ids[i], anywhere());
                static_cast<void>(world.pairs());
            }
            return allocations - before;
        };
        EXPECT_GT(play(3), 0U);
        EXPECT_EQ(play(40), 0U) << movers;
    }
}

TEST(WarmFrames, AllocateNothingWhenFewMoveOrTheShareKeepsChanging) {
    Game game({});
    const auto play_both = [&] { return game.play(40, 100) + game.play(1, Game::bodies); };
    for (int round = 0; round < 6; ++round) play_both();
    EXPECT_EQ(play_both(), 0U);
}

/// The frames repeat, since a cast that is harder than all before it may take more memory.
TEST(WarmQueries, AllocateNothing) {
    Game game({.parallel = in_turn});
    game.add_statics();
    EXPECT_GT(game.move_and_ask(2) + game.move_and_ask(3) + game.move_and_ask(4), 0U);
    EXPECT_EQ(game.move_and_ask(3) + game.move_and_ask(2), 0U);
}

/// Diagonals whose boxes all overlap, and enough of them to be shared among tasks.
TEST(CrowdedFrames, TakeMemoryByTheBodyAndNoneOnceWarm) {
    constexpr std::size_t count = 13'000;
    const Shape diagonal = Segment{{0, 0}, {20'000, 20'000}};
    for (const NamedStrategy& named : strategies) {
        World world({named.strategy, in_turn});
        std::vector<BodyMove> moves(count);
        for (std::size_t i = 0; i < count; ++i)
            moves[i] = {world.add(diagonal, {{1.0 * i, 0}}), {{1.0 * i, 0}}};
        const auto play = [&] {
            const std::size_t before = allocated_bytes;
            for (BodyMove& move : moves) move.pose.at.y += 1;
            EXPECT_TRUE(world.slide(moves).empty() && world.step().began.empty() &&
                        world.pairs_within({0.5}).empty());
            return allocated_bytes - before;
        };
        EXPECT_LT(play(), 8000 * count) << named.name << ": one list of the pairs would take 52,000 a body";
        play();
        EXPECT_EQ(play(), 0U) << named.name;
    }
}

TEST(Ties, UnderAnyTurnsAllocateNothing) {
    // The turn {-q, p} is half a turn more than {p, q}, so these touch, but no turn cancels.
    const Turn turn = Turn::degrees(17.3);
    const Pose pose{{0.1, 70.3}, turn};
    const Pose opposite{pose.at, {-turn.q, turn.p}};
    const Shape floor = Segment{{-0.7, 0.3}, {0.9, 0.3}};
    const Shape member = Collection{{{Segment{{-0.7, 0.3}, {0.9, 0.3}}, {{0.1, 0}}}}};
    const std::array<Shape, 4> bodies{Point{0.1, -0.3}, Circle{{0.1, -0.6}, 0.3},
                                      Capsule{{0.1, -0.6}, {0.2, -0.9}, 0.3},
                                      Polygon{{{{0.1, -0.3}, {0.7, -0.9}, {-0.2, -0.8}}}}};
    // A new thread has no freed memory to take again.
    std::thread([&] {
        const std::size_t before = allocations;
        const std::uint64_t exact_before = exact::stage_counts.exact;
        for (const Shape& body : bodies) {
            EXPECT_TRUE(hits(body, opposite, floor, pose));
            EXPECT_TRUE(hits(member, pose, body, opposite));
        }
        EXPECT_EQ(allocations, before);
        EXPECT_GE(exact::stage_counts.exact - exact_before, 2 * bodies.size());
    }).join();
}

TEST(Ties, OfUprightBuffersOnAGridAllocateNothing) {
    const Polygon box{{{{0, -0.3}, {0.7, -0.3}, {0.7, 0}, {0, 0}}}};
    const Shape tile = box;
    const Shape pad = buffered(box, 0.05);
    const Shape capsule = Capsule{{}, {0, 1.1}, 0.3, true};
    const Shape ball = Circle{{}, 0.3, true};
    const std::size_t before = allocations;
    int too_near = 0;
    for (int i = 0; i < 100; ++i) {
        EXPECT_FALSE(hits(capsule, {{0.007 * i, 0.3}}, tile, {}) || hits(ball, {{0.007 * i, 0.3}}, tile, {}));
        too_near += within(pad, {{0.1 * i, 0.7}}, pad, {{0.1 * (i + 10), 0.7}}, {0.2, true}) ? 1 : 0;
    }
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(too_near > 0 && too_near < 100) << "the tenths round both ways";
}

}  // namespace
}  // namespace graze
