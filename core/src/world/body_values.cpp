#include "core/src/world/body_values.hpp"

#include <algorithm>

#include "core/src/world/lists.hpp"

namespace graze::world {

void BodyValues::set(Slot slot, Slot slot_count, std::uint64_t value) {
    if (slot >= values_.size()) resize(values_, slot_count);
    values_[slot] = value;
    ++version_;
}

void BodyValues::remove(Slot slot, Slot slot_count) {
    if (slot >= removals_.size()) resize(removals_, slot_count);
    if (removals_[slot].frame != frame_) removals_[slot] = {frame_, in(slot)};
    if (slot < values_.size()) values_[slot] = 0;
}

void BodyValues::attach(std::span<const IdPair> ids, std::vector<BodyPair>& pairs) const {
    resize(pairs, ids.size());
    std::ranges::transform(ids, pairs.begin(), [&](IdPair pair) { return attached(pair); });
}

void BodyValues::attach_to_ended(std::span<const IdPair> ids, std::vector<BodyPair>& pairs) const {
    resize(pairs, ids.size());
    std::ranges::transform(ids, pairs.begin(), [&](IdPair pair) {
        return BodyPair{pair.first, pair.second, last_in(slot_of(pair.first)), last_in(slot_of(pair.second))};
    });
}

std::uint64_t BodyValues::last_in(Slot slot) const {
    return slot < removals_.size() && removals_[slot].frame == frame_ ? removals_[slot].value : in(slot);
}

}  // namespace graze::world
