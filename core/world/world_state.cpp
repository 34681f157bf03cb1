#include "core/world/world_state.hpp"

#include <numeric>

namespace graze::detail {

World WorldState::make_world(WorldOptions options, Tuning tuning) {
    return World(std::make_unique<WorldState>(std::move(options), tuning));
}

WorldState::WorldState(WorldOptions options, Tuning tuning)
    : tuning_(tuning),
      parallel_(std::move(options.parallel)),
      finder_(broad::make_finder(options.strategy, tuning)) {}

std::span<const BodyPair> WorldState::pairs() {
    collect_boxes();
    sort_candidates(finder_->pairs(boxes_));
    test_candidates();

    pairs_.clear();
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
        if (is_hit_[i] == 0) continue;
        const auto [first, second] = candidates_[i];
        pairs_.push_back({slots.id_at(slot_of_box_[first]), slots.id_at(slot_of_box_[second])});
    }
    return pairs_;
}

std::vector<BodyId> WorldState::query(const world::PosedShape& asked) const {
    std::vector<BodyId> found;
    if (asked.prepared().empty()) return found;
    const Box near = asked.box();
    for (std::uint32_t slot = 0; slot < slots.count(); ++slot) {
        const auto& body = slots[slot];
        if (!body || body->prepared().empty() || !exact::overlap(near, body->box())) continue;
        if (pair_up(asked, *body)) found.push_back(slots.id_at(slot));
    }
    return found;
}

void WorldState::collect_boxes() {
    boxes_.clear();
    slot_of_box_.clear();
    for (std::uint32_t slot = 0; slot < slots.count(); ++slot) {
        const auto& body = slots[slot];
        if (!body || body->prepared().empty()) continue;
        boxes_.push_back(body->box());
        slot_of_box_.push_back(slot);
    }
}

/// Sorting first makes the result the same under every strategy, and visits the bodies in order.
void WorldState::sort_candidates(std::span<const BoxPair> unsorted) {
    sort_by(&BoxPair::second, unsorted, half_sorted_);
    sort_by(&BoxPair::first, half_sorted_, candidates_);
}

/// A stable counting sort.
void WorldState::sort_by(std::uint32_t BoxPair::*key, std::span<const BoxPair> from,
                         std::vector<BoxPair>& to) {
    starts_.assign(boxes_.size(), 0);
    for (const BoxPair& pair : from) ++starts_[pair.*key];
    std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), std::size_t{0});
    to.resize(from.size());
    for (const BoxPair& pair : from) to[starts_[pair.*key]++] = pair;
}

void WorldState::test_candidates() {
    is_hit_.resize(candidates_.size());
    const std::size_t batch_size = tuning_.threshold(1024, 2);
    const std::size_t batches = (candidates_.size() + batch_size - 1) / batch_size;
    const auto test_batch = [this, batch_size](std::size_t batch) {
        const std::size_t end = std::min((batch + 1) * batch_size, candidates_.size());
        for (std::size_t i = batch * batch_size; i < end; ++i) {
            const auto [first, second] = candidates_[i];
            is_hit_[i] = pair_up(*slots[slot_of_box_[first]], *slots[slot_of_box_[second]]) ? 1 : 0;
        }
    };
    if (parallel_ && batches > 1) return parallel_(batches, test_batch);
    for (std::size_t batch = 0; batch < batches; ++batch) test_batch(batch);
}

}  // namespace graze::detail
