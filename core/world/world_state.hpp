#pragma once

#include <span>
#include <vector>

#include "core/broad/pair_finder.hpp"
#include "core/world/slots.hpp"

namespace graze::detail {

/// What a World holds. Its lists live on between frames, so that a warm frame need not allocate them.
class WorldState {
public:
    static World make_world(WorldOptions options, Tuning tuning);

    WorldState(WorldOptions options, Tuning tuning);

    std::span<const BodyPair> pairs();
    std::vector<BodyId> query(const world::PosedShape& asked) const;

    world::Slots slots;

private:
    void collect_boxes();
    void sort_candidates(std::span<const BoxPair> unsorted);
    void sort_by(std::uint32_t BoxPair::*key, std::span<const BoxPair> from, std::vector<BoxPair>& to);
    void test_candidates();

    Tuning tuning_;
    ParallelLoop parallel_;
    broad::Finder finder_;

    std::vector<Box> boxes_;
    std::vector<std::uint32_t> slot_of_box_;
    std::vector<std::size_t> starts_;
    std::vector<BoxPair> half_sorted_;
    std::vector<BoxPair> candidates_;
    std::vector<std::uint8_t> is_hit_;  ///< A byte a candidate, so that threads can write side by side.
    std::vector<BodyPair> pairs_;
};

}  // namespace graze::detail
