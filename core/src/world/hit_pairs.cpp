#include "core/src/world/hit_pairs.hpp"

#include <algorithm>

namespace graze::world {

void HitPairs::copy_pairs(const HitPairs& other) {
    is_sorted_ = other.is_sorted_;
    if (is_sorted_) sorted_ = other.sorted_;
    is_stored_ = other.is_stored_;
    if (is_stored_) store_ = other.store_;
    unlisted_ = other.unlisted_;
    if (!unlisted_.has_all()) list_ = other.list_;
    listed_values_ = other.listed_values_;
    is_following_ = other.is_following_;
    this_frame_ = other.this_frame_;
}

/// The two may be one.
template <class Pair>
void HitPairs::fill_list(std::span<Pair> pairs, std::span<BodyPair> list) {
    const BodyValues& values = bodies_.values();
    in_light_batches(workers_, list.size(), tuning_, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            list[i] = values.attached({pairs[i].first, pairs[i].second});
    });
    listed_values_ = values.version();
}

void HitPairs::take_all(std::span<IdPair> found, PairOutput wanted) {
    std::span<IdPair> all = scratch_.take_more<IdPair>(wanted == PairOutput::list ? found.size() : 0);
    is_sorted_ = all.empty();
    is_stored_ = false;
    if (is_sorted_) {
        resize(sorted_, found.size());
        all = sorted_;
    }
    sorter_.sort(found, all, bodies_.slot_count());
    if (is_sorted_) return unlisted_.insert_all();
    fill_list(all, list_.reset(all.size()));
    unlisted_.clear(0);
}

void HitPairs::replace(std::span<const Slot> slots, std::span<IdPair> found, PairOutput wanted) {
    // Past this length, starting afresh costs about what the log already has.
    if (this_frame_.size() > size() / 4 + tuning_.threshold(256, 2)) stop_following_frame();
    if (wanted == PairOutput::list && !is_following_) {
        listed();
        replace_in_list(slots, found);
        is_sorted_ = is_stored_ = false;
        return;
    }
    if (!is_stored_) {
        const std::span<const IdPair> all = sorted();
        store_.clear();
        std::ranges::copy(all, store_.extend(all.size()).begin());
        is_stored_ = true;
    }
    store_.take(slots, taken_);
    std::ranges::copy(found, store_.extend(found.size()).begin());
    is_sorted_ = false;
    for (const Slot slot : slots) unlisted_.insert(slot);
    if (!is_following_) return;
    this_frame_.lose(taken_);
    this_frame_.gain(found);
}

std::span<const BodyPair> HitPairs::listed() {
    if (unlisted_.has_all()) {
        const std::span<const IdPair> all = sorted();
        fill_list(all, list_.reset(all.size()));
    } else if (!unlisted_.empty()) {
        store_.find(unlisted_, taken_);
        replace_in_list(unlisted_.slots(), taken_);
    }
    if (listed_values_ != bodies_.values().version()) fill_list(list_.items(), list_.items());
    unlisted_.clear(bodies_.slot_count() / tuning_.threshold(4, 2));
    return list_.items();
}

std::size_t HitPairs::size() const {
    if (is_stored_) return store_.items().size();
    return is_sorted_ ? sorted_.size() : list_.size();
}

std::span<const IdPair> HitPairs::sorted() {
    if (is_sorted_) return sorted_;
    resize(sorted_, size());
    if (is_stored_) {
        std::ranges::copy(store_.items(), sorted_.begin());
        sorter_.sort(sorted_, bodies_.slot_count());
    } else {
        std::ranges::transform(list_.items(), sorted_.begin(), [](const BodyPair& pair) {
            return IdPair{pair.first, pair.second};
        });
    }
    is_sorted_ = true;
    return sorted_;
}

void HitPairs::replace_in_list(std::span<const Slot> slots, std::span<IdPair> found) {
    sorter_.sort(found, bodies_.slot_count());
    list_.replace(slots, found, bodies_);
}

void HitPairs::stop_following_frame() {
    if (is_following_) this_frame_.lose(sorted());
    is_following_ = false;
}

}  // namespace graze::world
