// The default broadphase is never quadratic where the pairs are not, shown by counting its comparisons.
#include <gtest/gtest.h>

#include <graze/broadphase.hpp>

#include "core/src/base/counts.hpp"
#include "core/src/broadphase/tests/layouts.hpp"

namespace graze::broadphase {
namespace {

constexpr std::size_t many = 100'000;

/// Comparisons for each box and pair. Trying every pair of `many` boxes would make it up to 50,000.
double work_of(Broadphase& broadphase, std::span<const Box> boxes) {
    exact::counts = {};
    const std::size_t pairs = broadphase.pairs(boxes).size();
    return static_cast<double>(exact::counts.boxes) / static_cast<double>(boxes.size() + pairs);
}

TEST(BroadphaseWork, GrowsWithTheBoxesAndPairsInEveryLayout) {
    layouts::Random random(1);
    for (const layouts::Layout& layout : layouts::all()) {
        if (layout.crowded) continue;
        // It starts with a plan that was made for another scene.
        Broadphase broadphase;
        EXPECT_LT(work_of(broadphase, layouts::all().front().boxes(random, many)), 10);
        const double work = work_of(broadphase, layout.boxes(random, many));
        EXPECT_GT(work, 1) << layout.name;
        EXPECT_LT(work, 400) << layout.name;
    }
}

TEST(BroadphaseWork, OfTheGridGrowsWithTheBoxesAndPairsInEveryLayout) {
    layouts::Random random(3);
    for (const layouts::Layout& layout : layouts::all()) {
        if (layout.crowded) continue;
        Broadphase grid(Strategy::grid);
        EXPECT_LT(work_of(grid, layouts::all().front().boxes(random, many / 4)), 30);
        EXPECT_LT(work_of(grid, layout.boxes(random, many / 4)), 1000) << layout.name;
    }
}

TEST(BroadphaseWork, OfChurnDoesNotGrowWithTheBoxesThatChangedBefore) {
    layouts::Random random(4);
    const layouts::Layout uniform = layouts::all().front();
    std::vector<Box> boxes = uniform.boxes(random, many);
    Broadphase broadphase;
    std::vector<std::uint32_t> changed(many / 100);
    for (std::size_t frame = 0; frame < 30; ++frame) {
        for (std::uint32_t& position : changed) boxes[position = random() % many] = uniform.box(random, many);
        exact::counts = {};
        EXPECT_GT(broadphase.pairs(boxes, changed).size(), many / 2);
        EXPECT_TRUE(frame < 3 || exact::counts.boxes < 100 * changed.size()) << frame;
    }
}

TEST(BroadphaseWork, OfAFrameInWhichFewBoxesChangeDoesNotGrowWithTheRest) {
    layouts::Random random(2);
    const layouts::Layout uniform = layouts::all().front();
    std::vector<Box> boxes = uniform.boxes(random, many);
    Broadphase broadphase;
    for (std::uint32_t frame = 0; frame < 10; ++frame) {
        boxes[frame] = uniform.box(random, many);
        exact::counts = {};
        EXPECT_GT(broadphase.pairs(boxes, {&frame, 1}).size(), many / 2);
    }
    EXPECT_GT(exact::counts.boxes, 0);
    EXPECT_LT(exact::counts.boxes, 3000);
}

}  // namespace
}  // namespace graze::broadphase
