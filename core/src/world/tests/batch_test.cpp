// The kernels that take a body or a pair in each lane, against their plain twins on every instruction set.
#include <graze/graze.hpp>

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "core/src/world/batch_kernels.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
namespace {

using world::BatchKernels;

class Figures {
public:
    static constexpr int kinds = 8;  ///< All but the last have a kernel.

    double number(double from, double to) { return from + (to - from) * (random_() * 0x1p-32); }
    Turn turn() { return {number(-1, 1), random_() % 4 == 0 ? 0 : number(-1, 1)}; }

    /// About `scale` large, and within that of `at`.
    Geometry of_kind(int kind, Point at, double scale) {
        const auto near = [&](double x, double y) { return Point{at.x + x * scale, at.y + y * scale}; };
        const double radius = number(0.2, 1) * scale;
        const Direction from = Direction::degrees(number(0, 360));
        const Direction to = Direction::degrees(number(0, 360));
        const bool open = random_() % 2 == 0;
        Ring ring;
        const int corners = 3 + static_cast<int>(random_() % 14);
        for (int i = 0; i < corners; ++i) {
            const double angle = (open ? 6.28 : -6.28) * (i + number(0, 0.5)) / corners;
            ring.push_back(near(std::cos(angle), 0.6 * std::sin(angle)));
        }
        switch (kind) {
            case 0: return at;
            case 1: return Circle{at, radius, open};
            case 2: return Segment{ring[0], ring[corners / 2]};
            case 3: return Arc{at, radius, from, to};
            case 4: return Sector{at, radius, from, to, {open, open, open}};
            case 5: return Polygon{{ring}, open};
            case 6: return Polygon{{{near(-1, 0), near(1, 0), near(1, 0.5), near(-1, 0.5)}}, open};
            default: return buffered(Polygon{{ring}}, radius, open);
        }
    }

private:
    std::mt19937 random_{1};
};

/// Two bodies, the second at many places. The answers come from the exact test alone.
struct Approach {
    std::vector<world::Body> bodies;
    std::vector<bool> hit;

    Approach(const Geometry& a, const Pose& pose_a, const Geometry& b, Turn turn_b)
        : first_(detail::ShapeAccess::prepare(a, {.fast_stage = false})),
          second_(detail::ShapeAccess::prepare(b, {.fast_stage = false})),
          fast_second_(b),
          turn_(turn_b) {
        bodies.push_back({{Shape(a), pose_a, {}}, {}});
    }

    bool add(Point at) {
        bodies.push_back({{fast_second_, {at, turn_}, {}}, {}});
        hit.push_back(hits(first_, bodies[0].pose, second_, {at, turn_}));
        return hit.back();
    }

    /// Closes in on a touch, from both sides.
    void bisect(Point in, Point out) {
        if (!add(in)) return;
        while (hit.size() < 59) {
            const Point middle{(in.x + out.x) / 2, (in.y + out.y) / 2};
            (add(middle) ? in : out) = middle;
        }
    }

private:
    Shape first_;
    Shape second_;
    Shape fast_second_;
    Turn turn_;
};

/// Returns how many it was sure of.
int expect_right(const Approach& approach, filter::FilterResults results) {
    const std::size_t count = approach.hit.size();
    EXPECT_EQ((results.hits | results.unsure) >> count, 0U);
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_sure = (results.unsure >> i & 1) == 0;
        EXPECT_EQ((results.hits >> i & 1) != 0, is_sure && approach.hit[i]) << "place " << i;
    }
    return static_cast<int>(count) - std::popcount(results.unsure);
}

struct Settled {
    int pairs = 0;
    int by_discs = 0;
    int by_kinds = 0;
};

void check(const Approach& approach, Settled& settled) {
    std::vector<BoxPair> pairs;
    std::vector<world::Positions> ordered;
    const auto a = static_cast<std::uint32_t>(approach.bodies[0].prepared().form.kind());
    const auto b = static_cast<std::uint32_t>(approach.bodies[1].prepared().form.kind());
    for (std::uint32_t i = 1; i < approach.bodies.size(); ++i) {
        pairs.push_back({0, i});
        ordered.push_back(a < b ? world::Positions{i, 0} : world::Positions{0, i});
    }
    for (const std::string& target : broadphase::vector_targets()) {
        SCOPED_TRACE(target);
        const broadphase::ForcedVectorTarget forced(target);
        const BatchKernels& kernels = world::batch_kernels();
        const BatchKernels::Test test = kernels.tests[BatchKernels::group_of(std::max(a, b), std::min(a, b))];
        settled.pairs += static_cast<int>(pairs.size());
        settled.by_discs += expect_right(approach, kernels.test_discs(approach.bodies.data(), pairs, 0, {}));
        if (test != nullptr)
            settled.by_kinds += expect_right(approach, test(approach.bodies.data(), ordered));
    }
}

template <class Visit>
void for_each_two_kinds(const Visit& visit) {
    for (int a = 0; a < Figures::kinds; ++a) {
        for (int b = 0; b <= a; ++b) {
            SCOPED_TRACE(testing::Message() << "kinds " << a << " and " << b);
            visit(a, b);
        }
    }
}

TEST(BatchKernels, SettleNearlyAllRandomPairs) {
    Figures figures;
    for_each_two_kinds([&](int a, int b) {
        Settled settled;
        for (int round = 0; round < 8; ++round) {
            Approach approach(figures.of_kind(a, {}, 1), {{}, figures.turn()}, figures.of_kind(b, {}, 1),
                              {3, 1 + 1.0 * round});
            for (int i = 0; i < 40 + round; ++i) approach.add({figures.number(-2, 2), figures.number(-2, 2)});
            check(approach, settled);
        }
        EXPECT_GT(settled.by_discs, 0);
        EXPECT_GE(settled.by_kinds, a + 1 < Figures::kinds ? 0.97 * settled.pairs : 0);
    });
}

TEST(BatchKernels, AreNeverWrongNearATouch) {
    Figures figures;
    Settled settled;
    for_each_two_kinds([&](int a, int b) {
        for (const double scale : {1.0, 0x1p-38, 0x1p37, 1e-160, 1e90}) {
            for (const double away : {0.0, 0.3, 1e7}) {
                const Point anchor{away * scale, -away * scale};
                const Pose pose{{away * scale, 0}, figures.turn()};
                const Turn turn = figures.turn();
                Approach approach(figures.of_kind(a, anchor, scale), pose, figures.of_kind(b, anchor, scale),
                                  turn);
                const Point on_a = compose(pose, {anchor}).at;
                const Point on_b = compose({{}, turn}, {anchor}).at;
                const Point in{on_a.x - on_b.x + figures.number(-0.3, 0.3) * scale,
                               on_a.y - on_b.y + 0.1 * scale};
                approach.bisect(in, {in.x + 5 * scale, in.y + figures.number(-5, 5) * scale});
                check(approach, settled);
            }
        }
    });
    EXPECT_GT(settled.by_kinds, settled.pairs / 10);
}

TEST(BatchKernels, AreNeverWrongWithTheShortestAndLongestTurns) {
    Figures figures;
    Settled settled;
    for_each_two_kinds([&](int a, int b) {
        for (const double length : {5e-324, 1e-160, 1e-30, 3e99}) {
            Approach approach(figures.of_kind(a, {0.5, 0}, 1), {{}, {2 * length, length}},
                              figures.of_kind(b, {0, 0.5}, 1), {length, -3 * length});
            for (int i = 0; i < 9; ++i) approach.add({figures.number(-2, 2), figures.number(-2, 2)});
            approach.add({1e100, -1e100});
            check(approach, settled);
        }
    });
    EXPECT_GT(settled.by_kinds, settled.pairs / 4);
}

TEST(BatchKernels, GiveTheVeryBoxesOfSingleBodies) {
    Figures figures;
    std::vector<world::Body> bodies;
    for (int i = 0; i < 1001; ++i) {
        const double scale = std::array{1.0, 1e-320, 1e90}[i % 3];
        const double length = std::array{1.0, 1.0, 1e-130, 1e-200, 1e99}[i % 5];
        const auto [p, q] = figures.turn();
        const Shape shape = figures.of_kind(i / 3 % Figures::kinds, {i % 2 * scale, 0}, scale);
        bodies.push_back(
            {{shape, {{figures.number(-9, 9) * scale, scale}, {p * length, q * length}}, {}}, {}});
    }
    for (const std::string& target : broadphase::vector_targets()) {
        const broadphase::ForcedVectorTarget forced(target);
        std::vector<Box> boxes(bodies.size());
        world::batch_kernels().boxes(bodies, boxes.data());
        for (std::size_t i = 0; i < bodies.size(); ++i)
            ASSERT_EQ(boxes[i], bodies[i].box()) << target << ' ' << i;
    }
}

}  // namespace
}  // namespace graze
