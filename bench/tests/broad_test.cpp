#include <gtest/gtest.h>

#include "bench/harness/digest.hpp"
#include "bench/suites/broad/engine.hpp"
#include "bench/suites/broad/plain_sweep.hpp"
#include "bench/suites/broad/workloads.hpp"

namespace graze::bench {
namespace {

const BoxWorkload& workload(std::string_view name) {
    return *std::ranges::find(box_workloads(), name, &BoxWorkload::name);
}

Digest test_every_pair(const std::vector<Box>& boxes) {
    Digest digest;
    for (std::size_t j = 0; j < boxes.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            if (overlap(boxes[i], boxes[j])) digest.add(i, j);
        }
    }
    return digest;
}

Digest swept(const std::vector<Box>& boxes) {
    Digest digest;
    plain_sweep(boxes, [&](std::uint32_t i, std::uint32_t j) { digest.add(i, j); });
    return digest;
}

Digest digest_of(std::span<const BoxPair> pairs) {
    Digest digest;
    for (const auto [i, j] : pairs) digest.add(i, j);
    return digest;
}

std::vector<std::uint32_t> changed(const std::vector<Box>& before, const std::vector<Box>& after) {
    std::vector<std::uint32_t> positions;
    for (std::uint32_t i = 0; i < before.size(); ++i) {
        if (before[i] != after[i]) positions.push_back(i);
    }
    return positions;
}

TEST(BoxWorkloads, HaveAboutOnePointSixOverlapsABox) {
    for (const BoxWorkload& each : box_workloads()) {
        if (each.name == "pile") continue;
        EXPECT_NEAR(2.0 * swept(boxes_of(each, 10'000, 1)).count / 10'000, 1.6, 0.45) << each.name;
    }
    EXPECT_EQ(swept(boxes_of(workload("pile"), 100, 0)).count, 100 * 99 / 2);
}

TEST(BoxWorkloads, ChangeTheirStatedShareInEveryFrameOfTheLoop) {
    const std::pair<const char*, std::size_t> percents[] = {
        {"uniform", 100}, {"coherent", 100}, {"still", 1}, {"churn", 5}};
    for (const auto& [name, percent] : percents) {
        for (const std::size_t count : {1'000, 10'000}) {
            const std::size_t frames = workload(name).frames_for(count);
            for (std::size_t frame = 0; frame < frames; ++frame) {
                const auto moved = changed(boxes_of(workload(name), count, frame),
                                           boxes_of(workload(name), count, (frame + 1) % frames));
                EXPECT_EQ(moved.size(), count * percent / 100) << name << ", frame " << frame;
            }
        }
    }
}

TEST(BoxWorkloads, CoherentDriftsByThreePercentAtMost) {
    const std::size_t frames = workload("coherent").frames_for(100);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const auto before = boxes_of(workload("coherent"), 100, frame);
        const auto after = boxes_of(workload("coherent"), 100, (frame + 1) % frames);
        for (std::size_t i = 0; i < before.size(); ++i) {
            ASSERT_NEAR(before[i].min.x, after[i].min.x, 0.03);
            ASSERT_NEAR(before[i].min.y, after[i].min.y, 0.03);
        }
    }
}

TEST(BoxWorkloads, HaveTheirStatedSizesAndPlaces) {
    const auto count = [](const char* name, auto is) {
        return std::ranges::count_if(boxes_of(workload(name), 10'000, 0), is);
    };
    const auto is_far = [](const Box& box) { return box.min.x > 1e8; };
    EXPECT_EQ(count("outlier", is_far), 1);
    EXPECT_EQ(count("far", is_far), 10'000);
    EXPECT_NEAR(count("islands", is_far), 5'000, 200);
    EXPECT_NEAR(count("sizes", [](const Box& box) { return box.max.x - box.min.x > 10; }), 990, 100);
    EXPECT_NEAR(
        count("needles", [](const Box& box) { return box.max.x - box.min.x > 99 * (box.max.y - box.min.y); }),
        5'000, 200);
}

TEST(BoxEngines, AgreeWithBruteForceFromFrameToFrame) {
    for (const BoxWorkload& each : box_workloads()) {
        std::vector<std::unique_ptr<BoxEngine>> engines;
        for (const auto& engine : box_engines()) engines.push_back(engine.make());
        std::vector<Box> before;
        for (const std::size_t frame : {0, 1, 2, 2, 3, 9, 10}) {
            const auto boxes = boxes_of(each, 200, frame);
            const auto moved = changed(before, boxes);
            const Digest expected = test_every_pair(boxes);
            EXPECT_EQ(swept(boxes), expected) << each.name;
            for (std::size_t i = 0; i < engines.size(); ++i) {
                EXPECT_EQ(digest_of(engines[i]->pairs(boxes, before.empty() ? Changes() : Changes(moved))),
                          expected)
                    << each.name << ", frame " << frame << ", " << box_engines()[i].info.name;
            }
            before = boxes;
        }
    }
}

TEST(BoxEngines, TakeWhateverAUserMayBring) {
    Random random(1);
    for (const double scale : {0.0, 0x1p-1070, 1.0, 1e98}) {
        for (const double size : {0.0, 1.0, 50.0}) {
            std::vector<Box> boxes(300);
            for (Box& box : boxes) {
                const Point at{scale * random.below(20), scale * random.below(20)};
                box = {at, {at.x + scale * size, at.y + scale * size}};
            }
            const Digest expected = test_every_pair(boxes);
            EXPECT_EQ(swept(boxes), expected);
            for (const auto& engine : box_engines()) {
                EXPECT_EQ(digest_of(engine.make()->pairs(boxes, {})), expected)
                    << engine.info.name << ", " << scale << ", " << size;
            }
        }
    }
}

TEST(BoxEngines, CountTouchesAndTakeAnEmptyList) {
    const std::vector<Box> boxes{{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}, {{1, 1}, {1, 1}}, {{2, 0}, {3, 1}}};
    EXPECT_EQ(swept(boxes).count, 4);
    for (const auto& engine : box_engines()) {
        EXPECT_EQ(digest_of(engine.make()->pairs(boxes, {})), swept(boxes)) << engine.info.name;
        EXPECT_TRUE(engine.make()->pairs({}, {}).empty()) << engine.info.name;
    }
}

}  // namespace
}  // namespace graze::bench
