#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/base/counts.hpp"
#include "core/src/world/ids.hpp"
#include "core/src/world/lists.hpp"
#include "core/src/world/slot_set.hpp"

namespace graze::world {

/// Pairs in no order, from which those of one body can be taken at a constant cost each.
///
/// Each end of a pair is in a doubly linked list for its slot. Pairs are linked only when some body's are
/// first asked for, so a store that is always emptied whole is just a vector.
template <std::derived_from<IdPair> Item>
class PairStore {
public:
    std::span<const Item> items() const { return items_; }

    /// The new items, to be filled in.
    std::span<Item> extend(std::size_t count) {
        resize(items_, items_.size() + count);
        return std::span(items_).last(count);
    }

    void clear() {
        forget_links();
        items_.clear();
    }

    /// Replaces the contents of `taken`.
    void take_all(std::vector<Item>& taken) {
        forget_links();
        taken.swap(items_);
        items_.clear();
    }

    /// Replaces the contents of `taken` with the pairs that have a body in one of these slots.
    void take(std::span<const Slot> slots, std::vector<Item>& taken) {
        const std::size_t room = taken.capacity();
        taken.clear();
        link_new_items();
        for (const Slot slot : slots) {
            while (slot < heads_.size() && heads_[slot] != none) {
                taken.push_back(items_[heads_[slot] / 2]);
                erase(heads_[slot] / 2);
            }
        }
        // Doubling may have left none to spare.
        if (taken.capacity() != room) make_room(taken, taken.size() + taken.size() / 4 + 32);
    }

    /// Replaces the contents of `found` with the same pairs, and keeps them. For a set that does not have
    /// all.
    void find(const SlotSet& slots, std::vector<Item>& found) {
        found.clear();
        link_new_items();
        for (const Slot slot : slots.slots()) {
            for (End end = slot < heads_.size() ? heads_[slot] : none; end != none; end = links_[end].next) {
                if (end % 2 == 0 || !slots.has(slot_at(end - 1))) found.push_back(items_[end / 2]);
            }
        }
    }

private:
    /// Item i has the ends 2i and 2i + 1.
    using End = std::uint32_t;

    struct Link {
        End previous;
        End next;
    };

    Slot slot_at(End end) const {
        return slot_of(end % 2 == 0 ? items_[end / 2].first : items_[end / 2].second);
    }

    void forget_links() {
        for (End end = 0; end < links_.size(); ++end) heads_[slot_at(end)] = none;
        links_.clear();
    }

    void link_new_items() {
        auto end = static_cast<End>(links_.size());
        resize(links_, 2 * items_.size());
        for (; end < links_.size(); ++end) link(end);
    }

    void link(End end) {
        exact::count(&exact::Counts::pairs_handled, end % 2);
        const Slot slot = slot_at(end);
        if (slot >= heads_.size()) {
            make_room(heads_, std::size_t{slot} + 1);
            heads_.resize(heads_.capacity(), none);
        }
        links_[end] = {none, heads_[slot]};
        if (heads_[slot] != none) links_[heads_[slot]].previous = end;
        heads_[slot] = end;
    }

    void unlink(End end) {
        exact::count(&exact::Counts::pairs_handled, end % 2);
        const auto [previous, next] = links_[end];
        (previous == none ? heads_[slot_at(end)] : links_[previous].next) = next;
        if (next != none) links_[next].previous = previous;
    }

    /// The last item fills the gap.
    void erase(std::uint32_t item) {
        const auto last = static_cast<std::uint32_t>(items_.size() - 1);
        for (const End side : {0, 1}) unlink(2 * item + side);
        if (item != last) {
            for (const End side : {0, 1}) unlink(2 * last + side);
            items_[item] = items_[last];
            for (const End side : {0, 1}) link(2 * item + side);
        }
        items_.pop_back();
        links_.resize(2 * items_.size());
    }

    std::vector<Item> items_;
    std::vector<Link> links_;  ///< By end.
    std::vector<End> heads_;   ///< By slot.
};

}  // namespace graze::world
