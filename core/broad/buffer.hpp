#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace graze::broad {

/// A list that is filled without branches, and whose memory is kept and never cleared.
template <class Item>
class Buffer {
public:
    void clear() { size_ = 0; }
    std::size_t size() const { return size_; }
    std::span<Item> items() { return {storage_.data(), size_}; }

    /// Space for `count` more items. It may move the others.
    Item* room_for(std::size_t count) {
        if (size_ + count > storage_.size()) storage_.resize((size_ + count) * 3 / 2);
        return storage_.data() + size_;
    }

    /// Keeps what was written in that space before `end`.
    void keep_until(const Item* end) { size_ = static_cast<std::size_t>(end - storage_.data()); }

    void push(const Item& item) {
        *room_for(1) = item;
        ++size_;
    }

private:
    std::vector<Item> storage_;
    std::size_t size_ = 0;
};

}  // namespace graze::broad
