#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

#include "core/src/broadphase/reused_list.hpp"

namespace graze::world {

/// Memory that the steps of a frame use in turn, so that a world holds only what the largest of them needs.
class Scratch {
public:
    /// Items with no set values, valid until the next call.
    template <class Item>
    std::span<Item> take(std::size_t count) {
        if (count * sizeof(Item) > capacity_) grow((broadphase::with_spare(count) + 64) * sizeof(Item));
        used_ = 0;
        return take_more<Item>(count);
    }

    /// More items, beside those that were taken. None if there is no room for them.
    template <class Item>
    std::span<Item> take_more(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<Item> && alignof(Item) <= alignof(std::max_align_t));
        const std::size_t begin = (used_ + alignof(Item) - 1) / alignof(Item) * alignof(Item);
        const std::size_t size = count * sizeof(Item);
        if (count == 0 || begin + size > capacity_) return {};
        used_ = begin + size;
        // Starting an array of bytes starts the lives of the items in it, and writes nothing.
        return {std::launder(reinterpret_cast<Item*>(new (&bytes_[begin]) std::byte[size])), count};
    }

    /// Gives back the last items that were taken.
    template <class Item>
    void give_back(std::size_t count) {
        used_ -= count * sizeof(Item);
    }

    void free() {
        bytes_.reset();
        capacity_ = used_ = 0;
    }

private:
    void grow(std::size_t capacity) {
        free();
        bytes_ = std::make_unique_for_overwrite<std::byte[]>(capacity);
        capacity_ = capacity;
    }

    std::unique_ptr<std::byte[]> bytes_;
    std::size_t capacity_ = 0;
    std::size_t used_ = 0;
};

}  // namespace graze::world
