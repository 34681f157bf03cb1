#include "oracle/engines/naive/world.hpp"

#include "oracle/driver/scene_driver.hpp"

namespace graze::naive {
namespace {

bool is_same(const RoundedTransform& a, const RoundedTransform& b) {
    return a.at == b.at && a.cos == b.cos && a.sin == b.sin;
}

}  // namespace

void World::add(const Shape& shape, const Pose& pose, Filter filter) {
    bodies_.push_back({&shape, RoundedTransform::of(pose), filter});
}

const PairList& World::pairs() {
    present_.clear();
    boxes_.clear();
    for (Index i = 0; i < bodies_.size(); ++i) {
        if (bodies_[i].shape == nullptr) continue;
        present_.push_back(i);
        boxes_.push_back(box_of(*bodies_[i].shape, bodies_[i].place));
    }

    std::swap(last_frame_, this_frame_);
    this_frame_.clear();
    pairs_.clear();
    for (const BoxPair near : grid_.pairs(boxes_)) {
        const Index a = present_[near.first];
        const Index b = present_[near.second];
        if (oracle::may_pair(bodies_[a].filter, bodies_[b].filter) && hit_by_cache(a, b))
            pairs_.push_back({a, b});
    }
    return pairs_;
}

bool World::hit_by_cache(Index a, Index b) {
    const Body& first = bodies_[a];
    const Body& second = bodies_[b];
    const std::uint64_t key = std::uint64_t{a} << 32 | b;
    const RoundedTransform relative = first.place.seen_from(second.place);

    const auto known = last_frame_.find(key);
    const bool is_unchanged = known != last_frame_.end() && is_same(known->second.relative, relative);
    count(is_unchanged ? &Counts::reused_answers : &Counts::pair_tests);
    const bool hit =
        is_unchanged ? known->second.hit : hits(*first.shape, first.place, *second.shape, second.place);
    this_frame_.emplace(key, CachedPair{relative, hit});
    return hit;
}

IndexList World::query(const Shape& shape, const Pose& pose, Filter filter) const {
    const RoundedTransform place = RoundedTransform::of(pose);
    IndexList found;
    for (Index i = 0; i < bodies_.size(); ++i) {
        const Body& body = bodies_[i];
        if (body.shape != nullptr && oracle::may_pair(filter, body.filter) &&
            hits(shape, place, *body.shape, body.place)) {
            found.push_back(i);
        }
    }
    return found;
}

}  // namespace graze::naive
