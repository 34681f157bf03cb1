// What a prepared shape takes from the heap, as malloc counts it.
#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "bench/harness/heap.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

class ShapeMemory : public testing::Test {
    void SetUp() override {
        if (!heap_is_watched()) GTEST_SKIP() << "malloc cannot be wrapped in this build";
    }
};

const Polygon triangle{{{{0, 0}, {4, 0}, {0, 3}}}};

const std::vector<Geometry> small_shapes{
    triangle,
    Polygon{{{{0, 0}, {0, 3}, {4, 0}, {0, 0}}}, true},
    Polygon{{{{0, 0}, {9, 9}, {9, 8.9}}}},
    Collection{{{triangle}}},
    Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}},
    Polygon{{{{0, 0}, {2, 1}, {1, 3}, {-1, 1}}}},
    Point{},
    Segment{{0, 0}, {1, 2}},
    Circle{{1, 0}, 1},
    Arc{{1, 0}, 1, {0, 1}, {0, -1}},
    Sector{{}, 1, {1, 0}, {0, 1}},
};

TEST_F(ShapeMemory, ASmallShapeIsOneAllocationOfUnder400Bytes) {
    for (const Geometry& geometry : small_shapes) {
        HeapMeter meter;
        const std::uint64_t before = allocations_so_far();
        const Shape shape = meter.watch([&] { return Shape(geometry); });
        EXPECT_EQ(allocations_so_far() - before, 1U) << &geometry - small_shapes.data();
        EXPECT_LE(meter.peak(), 400) << &geometry - small_shapes.data();
    }
}

TEST_F(ShapeMemory, APolygonIsNotCopiedOnTheWay) {
    const std::uint64_t before = allocations_so_far();
    const Shape shape = triangle;
    EXPECT_EQ(allocations_so_far() - before, 1U);
}

/// Every shape has the origin on its boundary, so the exact test runs too.
TEST_F(ShapeMemory, ASmallShapeDoesNotGrowWhenItIsTested) {
    Random random(1);
    std::vector<Shape> others(small_shapes.begin(), small_shapes.end());
    others.emplace_back(figures::star(random, 500));
    others.emplace_back(Capsule{{-1, 0}, {-2, 0}, 1});
    others.emplace_back(Collection{{{triangle, {{0, -3}}}, {Circle{{-1, 0}, 1}}}});
    const auto allocations_of_tests = [&](const Shape& shape) {
        const std::uint64_t before = allocations_so_far();
        for (const Shape& other : others) {
            for (const Pose& pose : {Pose{}, Pose{{0.5, 0}, {2, 1}}, Pose{{7, 7}}}) {
                EXPECT_TRUE(!hits(shape, pose, other, {}) || within(shape, pose, other, {}, {0.25}));
                EXPECT_TRUE(shape.bounds(pose));
            }
        }
        return allocations_so_far() - before;
    };
    for (const Geometry& geometry : small_shapes) {
        allocations_of_tests(geometry);
        EXPECT_EQ(allocations_of_tests(geometry), 0U) << &geometry - small_shapes.data();
    }
}

TEST_F(ShapeMemory, ALargePolygonStaysUnder100BytesAnEdge) {
    for (const figures::Maker make : {figures::convex, figures::star, figures::spiral}) {
        for (const std::size_t edges : {1100, 4096, 9000}) {
            Random random(edges);
            Geometry polygon = make(random, edges);
            std::get<Polygon>(polygon).open = edges == 9000;
            const auto prepare_and_use = [&] {
                const Shape shape = polygon;
                EXPECT_TRUE(hits(shape, shape));
                EXPECT_GT(distance(shape, {}, shape, Pose::degrees({5, 0}, 10)), 0);
                EXPECT_TRUE(first_contact(shape, {{-5, 0}}, Slide{{5, 0}}, shape, {}));
            };
            prepare_and_use();  // A sweep's scratch memory belongs to the thread, which keeps it.
            HeapMeter meter;
            meter.watch(prepare_and_use);
            EXPECT_LE(meter.peak(), 100 * static_cast<std::ptrdiff_t>(edges)) << edges;
        }
    }
}

}  // namespace
}  // namespace graze::bench
