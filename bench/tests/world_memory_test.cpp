#include <gtest/gtest.h>

#include <cmath>

#include <graze/graze.hpp>

#include "bench/harness/heap.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

/// The peak, while octagons of one shape are loaded and then one in `stride` keeps moving.
double bytes_a_body(std::size_t count, std::size_t stride) {
    Random random(1);
    const Shape octagon = figures::convex(random, 8);
    const double side = std::sqrt(7.3 * static_cast<double>(count));
    const auto anywhere = [&] {
        return Pose{{random.between(0, side), random.between(0, side)}, {1, random.between(0, 1)}};
    };
    std::vector<BodyId> ids(count);
    HeapMeter meter;
    meter.watch([&] {
        World world;
        for (BodyId& id : ids) id = world.add(octagon, anywhere());
        for (int frame = 0; frame < 4; ++frame) {
            for (std::size_t i = 0; i < count; i += stride) world.move(ids[i], anywhere());
            EXPECT_GT(world.pairs().size(), count / 3);
        }
    });
    return static_cast<double>(meter.peak()) / static_cast<double>(count);
}

TEST(WorldMemory, IsAtMost200BytesABody) {
    if (!heap_is_watched()) GTEST_SKIP() << "malloc cannot be wrapped here";
    for (const std::size_t count : {10'000, 16'385, 23'000, 70'000}) {
        for (const std::size_t stride : {1, 100})
            EXPECT_LE(bytes_a_body(count, stride), 200) << count << ' ' << stride;
    }
}

}  // namespace
}  // namespace graze::bench
