#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/base/compiler.hpp"

namespace graze::broadphase {

/// Room for `size` items and some to spare, which lets later frames vary without allocating. Doubling would
/// waste much of a large world's memory, and the longer a list, the smaller the share by which it varies.
inline std::size_t with_spare(std::size_t size) {
    return size + std::max(std::min<std::size_t>(size / 8, 2048), size / 32);
}

/// A list that is filled without branches, and whose memory is kept and never cleared.
template <class Item>
class ReusedList {
public:
    void clear() { size_ = 0; }
    std::size_t size() const { return size_; }
    std::span<Item> items() { return {storage_.data(), size_}; }
    std::span<const Item> items() const { return {storage_.data(), size_}; }

    /// Space for `count` more items. It may move the others.
    Item* room_for(std::size_t count) {
        if (size_ + count > storage_.size()) grow(size_ + count);
        return storage_.data() + size_;
    }

    /// Keeps what was written in that space before `end`.
    void keep_until(const Item* end) { size_ = static_cast<std::size_t>(end - storage_.data()); }

    /// Makes the list `count` long, with whatever values were left there.
    std::span<Item> reset(std::size_t count) {
        clear();
        keep_until(room_for(count) + count);
        return items();
    }

    void push(const Item& item) {
        *room_for(1) = item;
        ++size_;
    }

private:
    /// With room to spare, so that a slightly busier frame allocates nothing. Short lists vary the most.
    GRAZE_NOINLINE void grow(std::size_t needed) {
        std::size_t roomy = needed + needed / 4 + 2048 / sizeof(Item);
        if constexpr (std::is_same_v<Item, BoxPair>) {
            // A search that is to pass the limit gets there in few steps.
            if (needed > max_pairs / 8 && needed <= max_pairs)
                roomy = std::min(3 * needed, max_pairs + max_pairs / 16);
        }
        storage_.reserve(roomy);
        storage_.resize(storage_.capacity());
    }

    std::vector<Item> storage_;
    std::size_t size_ = 0;
};

}  // namespace graze::broadphase
