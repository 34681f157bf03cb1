#include "core/src/world/candidates.hpp"

#include <algorithm>
#include <utility>

#include "core/src/world/lists.hpp"

namespace graze::world {

Candidates::Candidates(const Bodies& bodies, WorldOptions options, Tuning tuning,
                       const broadphase::Workers& workers)
    : bodies_(bodies),
      options_(std::move(options)),
      tuning_(tuning),
      workers_(workers),
      finder_(broadphase::make_finder(options_.strategy, tuning_, options_.parallel)) {}

std::span<const BoxPair> Candidates::of_all() {
    const std::span<const Body> solid = bodies_.solid();
    resize(boxes_, solid.size());
    in_batches(workers_, solid.size(), tuning_.threshold(4096, 4), [&](std::size_t begin, std::size_t end) {
        std::ranges::transform(solid.subspan(begin, end - begin), &boxes_[begin],
                               [](const Body& body) { return body.box(); });
    });
    return finder_->pairs(boxes_);
}

std::span<const BoxPair> Candidates::of(const SlotSet& movers, BodyIndex& index) {
    positions_.clear();
    for (const Slot slot : movers.slots()) {
        if (bodies_.is_solid(slot)) positions_.push_back(bodies_.position(slot));
    }
    boxes_.clear();
    for (const std::uint32_t position : positions_) boxes_.push_back(bodies_.solid()[position].box());

    index.update_without(movers);
    found_.clear();
    index.find(boxes_, found_);
    for (BoxPair& pair : found_.items()) pair.first = positions_[pair.first];
    for (const auto [a, b] : finder_->pairs(boxes_)) found_.push({positions_[a], positions_[b]});
    broadphase::check_pair_count(found_.size());
    return found_.items();
}

void Candidates::free_scratch() {
    finder_ = broadphase::make_finder(options_.strategy, tuning_, options_.parallel);
    boxes_ = std::vector<Box>();
}

}  // namespace graze::world
