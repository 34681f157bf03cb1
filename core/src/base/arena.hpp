#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <utility>

namespace graze {

/// Memory that is handed out piece by piece and freed all at once. It runs no destructors, and a piece never
/// moves. A piece that does not fit in the room that is left gets an allocation of its own.
class Arena {
public:
    static constexpr std::size_t alignment = alignof(std::max_align_t);

    /// What an array takes of the room.
    template <class T>
    static constexpr std::size_t bytes_for(std::size_t count = 1) {
        return (count * sizeof(T) + alignment - 1) / alignment * alignment;
    }

    Arena() = default;

    /// In room of the caller's, which has the `alignment`.
    explicit Arena(std::span<std::byte> room) : room_(room) {}

    /// Makes room for so many bytes, in place of what is left.
    void reserve(std::size_t bytes) { room_ = {allocate(bytes), bytes}; }

    /// Not initialised.
    template <class T>
    T* take(std::size_t count = 1) {
        const std::size_t bytes = bytes_for<T>(count);
        if (bytes > room_.size()) return reinterpret_cast<T*>(allocate(bytes));
        return reinterpret_cast<T*>(std::exchange(room_, room_.subspan(bytes)).data());
    }

    template <class T>
    std::span<T> copy(std::span<const T> items) {
        T* const first = take<T>(items.size());
        return {first, std::uninitialized_copy(items.begin(), items.end(), first)};
    }

private:
    /// The start of an allocation.
    struct alignas(alignment) Header {
        Header* previous;
    };

    struct FreeAll {
        void operator()(Header* last) const {
            while (last != nullptr) ::operator delete(std::exchange(last, last->previous));
        }
    };

    std::byte* allocate(std::size_t bytes) {
        void* const memory = ::operator new(sizeof(Header) + bytes);
        last_.reset(new (memory) Header{last_.release()});
        return static_cast<std::byte*>(memory) + sizeof(Header);
    }

    std::unique_ptr<Header, FreeAll> last_;
    std::span<std::byte> room_;
};

}  // namespace graze
