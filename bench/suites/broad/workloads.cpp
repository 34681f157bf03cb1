#include "bench/suites/broad/workloads.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::bench {
namespace {

constexpr double overlaps_a_box = 1.6;

Box box_around(Point center, double width = 1, double height = 1) {
    return {{center.x - width / 2, center.y - height / 2}, {center.x + width / 2, center.y + height / 2}};
}

Box shifted(const Box& box, Point by) {
    return {{box.min.x + by.x, box.min.y + by.y}, {box.max.x + by.x, box.max.y + by.y}};
}

/// `reach` is the mean area in which one box's centre must lie to overlap another.
Point anywhere(const Slot& slot, double reach) {
    const double side = std::sqrt(slot.count * reach / overlaps_a_box);
    Random random = slot.fresh();
    return {random.between(0, side), random.between(0, side)};
}

Box uniform(const Slot& slot) { return box_around(anywhere(slot, 4)); }

// Out and back, so that the loop closes without a jump.
Box coherent(const Slot& slot) {
    const double steps = std::min(slot.frame, slot.frames - slot.frame);
    Random random = slot.lasting();
    return shifted(uniform(slot.in_frame(0)),
                   {steps * random.between(-0.03, 0.03), steps * random.between(-0.03, 0.03)});
}

// Two of a clump's count / 16 boxes overlap with probability 4 / (4π σ²).
Box clusters(const Slot& slot) {
    const double sigma = std::sqrt(slot.count / (16 * std::numbers::pi * overlaps_a_box));
    Random random = slot.fresh();
    Random clump(random.below(16));
    const Point middle{clump.between(0, 60), clump.between(0, 60)};
    return box_around({sigma * (middle.x + random.gaussian()), sigma * (middle.y + random.gaussian())});
}

// The reach is the mean of (s + t)², with mean s² = 1000 and mean s = 6.9.
Box sizes(const Slot& slot) {
    const double size = 1 / slot.lasting().between(0.001, 1);
    return box_around(anywhere(slot, 2096), size, size);
}

// The reach is 4 for parallel needles and 10.1² for crossed ones.
Box needles(const Slot& slot) {
    const Point center = anywhere(slot, 53);
    return slot.lasting().coin() ? box_around(center, 10, 0.1) : box_around(center, 0.1, 10);
}

Box outlier(const Slot& slot) {
    return slot.index == slot.count / 2 ? shifted(uniform(slot), {1e12, 1e12}) : uniform(slot);
}

Box far(const Slot& slot) { return shifted(uniform(slot), {1e9, 1e9}); }

Box islands(const Slot& slot) {
    const Slot on_island{slot.index, slot.count / 2, slot.frame, slot.frames};
    return slot.lasting().coin() ? far(on_island) : uniform(on_island);
}

Box still(const Slot& slot) { return uniform(slot.index % 100 == 0 ? slot : slot.in_frame(0)); }

// Each frame, a different twentieth gives its positions to new boxes, which last for half of the loop.
Box churn(const Slot& slot) {
    const std::size_t turn = slot.index % 20;
    const std::size_t half = slot.frames / 2;
    const bool replaced = turn < half && turn <= slot.frame && slot.frame < turn + half;
    return uniform(slot.in_frame(replaced ? 1 : 0));
}

Box pile(const Slot& slot) {
    Random random = slot.fresh();
    return box_around({random.between(0, 0.5), random.between(0, 0.5)});
}

}  // namespace

std::span<const BoxWorkload> box_workloads() {
    static const std::vector<BoxWorkload> workloads{
        {.name = "uniform",
         .about = "Equal boxes, all of which teleport every frame.",
         .box = uniform,
         .quick_sizes = {1'000, 10'000, 100'000},
         .suits_flat_grid = true},
        {"coherent", "Equal boxes that drift by up to 3% of their size a frame.", coherent, true},
        {"clusters", "Teleporting boxes in 16 Gaussian clumps.", clusters},
        {"sizes", "Teleporting boxes of sides from 1 to 1000, with density 1/s².", sizes},
        {"needles", "Teleporting 100:1 boxes, along both axes.", needles},
        {"outlier", "As uniform, with one box 1e12 away.", outlier},
        {"far", "As uniform, 1e9 from the origin.", far},
        {"islands", "Two uniform halves, 1e9 apart.", islands},
        {"still", "One box in a hundred teleports, and the rest stay.", still, true},
        {"churn", "Each frame 5% of the boxes go and as many new ones come; the rest stay.", churn, true},
        {"pile",
         "All boxes on one spot, so every pair overlaps.",
         pile,
         false,
         {100, 300, 1'000, 3'000, 10'000},
         {100, 300}},
    };
    return workloads;
}

std::size_t frames_for(std::size_t count) { return 2 * std::clamp<std::size_t>(20'000 / count, 2, 20); }

// In a short loop no box would outrun a tree's fattened one, and churn would touch only a few.
std::size_t BoxWorkload::frames_for(std::size_t count) const {
    if (has_memory) return count > 100'000 ? 20 : 40;
    return std::max<std::size_t>(bench::frames_for(count), count > 100'000 ? 4 : 8);
}

std::vector<Box> boxes_of(const BoxWorkload& workload, std::size_t count, std::size_t frame) {
    const std::size_t frames = workload.frames_for(count);
    std::vector<Box> boxes(count);
    for (std::size_t i = 0; i < count; ++i) boxes[i] = workload.box({i, count, frame, frames});
    return boxes;
}

}  // namespace graze::bench
