#include "core/src/world/candidates.hpp"

#include <algorithm>
#include <utility>

#include "core/src/world/batch_kernels.hpp"
#include "core/src/world/lists.hpp"

namespace graze::world {

CandidateFinder::CandidateFinder(const Bodies& bodies, BodyIndex& index, WorldOptions options, Tuning tuning,
                                 const broadphase::Workers& workers, Scratch& scratch)
    : bodies_(bodies),
      index_(index),
      options_(std::move(options)),
      tuning_(tuning),
      workers_(workers),
      scratch_(scratch),
      finder_(broadphase::make_finder(options_.strategy, tuning_, options_.parallel)),
      crowd_(tuning) {}

/// `fill` writes the boxes of some of the bodies.
template <class Fill>
std::span<const Box> CandidateFinder::dynamic_boxes(const Fill& fill) {
    const std::span<const Body> dynamic = bodies_.solid(BodyType::dynamic_body);
    const std::span<Box> boxes = scratch_.take<Box>(dynamic.size());
    in_light_batches(workers_, boxes.size(), tuning_, [&](std::size_t begin, std::size_t end) {
        fill(dynamic.subspan(begin, end - begin), &boxes[begin]);
    });
    return boxes;
}

CandidateFinder::Found CandidateFinder::of_all(std::size_t limit) {
    const std::span<const Box> boxes = dynamic_boxes(batch_kernels().boxes);
    const Found pairs = finder_->pairs(boxes, limit);
    return !pairs || bodies_.solid(BodyType::static_body).empty() ? pairs
                                                                  : with_statics(*pairs, boxes, limit);
}

CandidateFinder::Found CandidateFinder::within(double distance, std::size_t limit) {
    const auto boxes = [&](double margin) {
        return dynamic_boxes([margin](std::span<const Body> some, Box* grown) {
            for (const Body& body : some) *grown++ = body.grown_box(margin);
        });
    };
    const Found pairs = finder_->pairs(boxes(distance / 2), limit);
    if (!pairs || bodies_.solid(BodyType::static_body).empty()) return pairs;
    // The boxes in the index have not grown by their half.
    return with_statics(*pairs, boxes(distance), limit);
}

/// Adds the pairs that the dynamic bodies, with these boxes, have with static ones.
CandidateFinder::Found CandidateFinder::with_statics(std::span<const BoxPair> pairs,
                                                     std::span<const Box> boxes, std::size_t limit) {
    std::ranges::copy(pairs, found_.reset(pairs.size()).begin());
    index_.of(BodyType::static_body).update();
    return look_up(boxes, BodyType::static_body, limit) ? found_within(limit) : std::nullopt;
}

CandidateFinder::Found CandidateFinder::found_within(std::size_t limit) const {
    return found_.size() <= limit ? Found(found_.items()) : std::nullopt;
}

CandidateFinder::Found CandidateFinder::of(const SlotSet& movers, std::size_t limit) {
    // A static mover stays in the index, where the dynamic movers find it.
    index_.of(BodyType::static_body).update();
    index_.of(BodyType::dynamic_body).update_without(movers);
    found_.clear();
    if (!look_up_gathered(gather(movers, BodyType::static_body), BodyType::dynamic_body, limit))
        return std::nullopt;

    const std::span<const Box> boxes = gather(movers, BodyType::dynamic_body);
    for (const BodyType among : {BodyType::dynamic_body, BodyType::static_body}) {
        if (!look_up_gathered(boxes, among, limit)) return std::nullopt;
    }
    const Found among_movers = finder_->pairs(boxes, limit);
    if (!among_movers) return std::nullopt;
    for (const auto [a, b] : *among_movers) found_.push({positions_[a], positions_[b]});
    return found_within(limit);
}

void CandidateFinder::in_crowd(const SlotSet& changed, double distance, const Visit& visit) {
    const auto add = [&](BoxPair pair) {
        found_.push(pair);
        if (found_.size() < tuning_.threshold(65536, 3)) return;
        visit(found_.items());
        found_.clear();
    };
    found_.clear();
    crowd_.load(bodies_, changed, distance);
    crowd_.for_each_pair({}, std::cref(add));  // A std::function holds a reference without allocating.
    visit(found_.items());
}

std::span<const Box> CandidateFinder::gather(const SlotSet& movers, BodyType type) {
    positions_.clear();
    for (const Slot slot : movers.slots()) {
        if (bodies_.is_solid(slot, type)) positions_.push_back(bodies_.position(slot));
    }
    const std::span<Box> boxes = scratch_.take<Box>(positions_.size());
    std::ranges::transform(positions_, boxes.begin(),
                           [&](std::uint32_t position) { return bodies_.solid()[position].box(); });
    return boxes;
}

/// Adds {the number of a box, the position of a body near it} to the list. False if they are too many.
bool CandidateFinder::look_up(std::span<const Box> boxes, BodyType among, std::size_t limit) {
    const TreeStack& trees = index_.of(among);
    if (boxes.empty() || trees.empty()) return true;
    const std::size_t items = 40 * boxes.size();  // What a look-up is worth.
    const std::size_t tasks =
        std::min(workers_.for_items(items, tuning_).tasks_for(items, tuning_), most_look_ups);
    if (searches_.size() < tasks) searches_.resize(tasks);
    looked_up_.start(tasks, limit);
    looked_up_.fill(workers_, [&](std::size_t task, broadphase::FoundPairs& found) {
        const broadphase::Range share = broadphase::share_of(boxes.size(), task, tasks);
        trees.find(boxes.subspan(share.begin, share.size()), searches_[task], found, limit);
        for (BoxPair& pair : found.items()) pair.first += static_cast<std::uint32_t>(share.begin);
    });
    const Found all = looked_up_.joined({});
    if (all) found_.keep_until(std::ranges::copy(*all, found_.room_for(all->size())).out);
    return all.has_value();
}

bool CandidateFinder::look_up_gathered(std::span<const Box> boxes, BodyType among, std::size_t limit) {
    const std::size_t before = found_.size();
    if (!look_up(boxes, among, limit)) return false;
    for (BoxPair& pair : found_.items().subspan(before)) pair.first = positions_[pair.first];
    return true;
}

void CandidateFinder::free_scratch() {
    finder_ = broadphase::make_finder(options_.strategy, tuning_, options_.parallel);
    scratch_.free();
    crowd_ = ObbTree(tuning_);
}

}  // namespace graze::world
