#include "core/src/world/pair_list.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "core/src/base/counts.hpp"
#include "core/src/world/lists.hpp"

namespace graze::world {
namespace {

/// Orders the pairs of bodies that are in the world as their ids do.
template <class Pair>
std::uint64_t slots_of(const Pair& pair) {
    return std::uint64_t{slot_of(pair.first)} << 32 | slot_of(pair.second);
}

/// Merges the old pairs that have no replaced body with the found ones. It runs in either direction.
template <class Old, class Found, class Before>
Old merge(Old old, const Old& old_end, Found found, const Found& found_end, Old out, Before before,
          const std::uint8_t* is_replaced, const BodyValues& values) {
    const auto pass_on = [&](const BodyPair& pair) {
        if ((is_replaced[slot_of(pair.first)] | is_replaced[slot_of(pair.second)]) == 0) *out++ = pair;
    };
    for (; found != found_end; ++found) {
        // Nearly all the time goes here. The last pair ends this loop.
        const BodyId first = found->first;
        if (old != old_end && !before(old_end[-1].first, first)) {
            for (; before(old->first, first); ++old) pass_on(*old);
        }
        const std::uint64_t next = slots_of(*found);
        for (; old != old_end && before(slots_of(*old), next); ++old) pass_on(*old);
        *out++ = values.attached(*found);
    }
    for (; old != old_end; ++old) pass_on(*old);
    return out;
}

}  // namespace

std::span<BodyPair> PairList::reset(std::size_t size) {
    if (size > room_.size()) {
        room_ = std::vector<BodyPair>();  // The old ones go first.
        room_.resize(broadphase::with_spare(size) + 64);
    }
    begin_ = 0;
    size_ = size;
    return items();
}

void PairList::replace(std::span<const Slot> slots, std::span<const IdPair> found, const Bodies& bodies) {
    exact::count(&exact::Counts::pairs_handled, size_ + found.size());
    make_room_for(found.size());
    resize(is_replaced_, bodies.slot_count());
    for (const Slot slot : slots) is_replaced_[slot] = 1;

    BodyPair* begin = items().data();
    BodyPair* end = begin + size_;
    if (2 * begin_ + size_ > room_.size()) {
        end = merge(begin, end, found.begin(), found.end(), begin - found.size(), std::less(),
                    is_replaced_.data(), bodies.values());
        begin -= found.size();
    } else {
        const auto back = [](BodyPair* place) { return std::reverse_iterator(place); };
        begin = merge(back(end), back(begin), found.rbegin(), found.rend(), back(end + found.size()),
                      std::greater(), is_replaced_.data(), bodies.values())
                    .base();
        end += found.size();
    }
    begin_ = static_cast<std::size_t>(begin - room_.data());
    size_ = static_cast<std::size_t>(end - begin);
    for (const Slot slot : slots) is_replaced_[slot] = 0;
}

/// On the side that has more. The first edit asks for room to spare, so that a later one that is a little
/// larger allocates nothing.
void PairList::make_room_for(std::size_t added) {
    const std::size_t roomy = broadphase::with_spare(size_) + 3 * added + 64;
    if (room_.size() >= (is_replaced_.empty() ? roomy : size_ + 2 * added)) return;
    std::vector<BodyPair> larger(roomy);
    std::ranges::copy(items(), larger.begin());
    room_.swap(larger);
    begin_ = 0;
}

}  // namespace graze::world
