#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/body_values.hpp"
#include "core/src/world/posed_shape.hpp"

namespace graze::world {

/// All that a pair test needs of a body, in one cache line.
struct alignas(64) Body : PosedShape {
    BodyId id;

    void prefetch() const {
        __builtin_prefetch(this);
        asm volatile("");  // Or g++ drops every call of a function that only prefetches.
    }
};

/// The bodies of a world, without gaps. A body keeps its slot for life; its position in the list changes
/// when others come and go.
class Bodies {
public:
    std::span<const Body> all() const { return bodies_; }

    /// Those whose shapes are not empty. They come first, so their positions are the same in both lists.
    std::span<const Body> solid() const { return all().first(solid_count_); }

    Slot slot_count() const { return static_cast<Slot>(slots_.size()); }
    std::uint32_t position(Slot slot) const { return slots_[slot].position; }
    bool is_solid(Slot slot) const { return position(slot) < solid_count_; }
    const Body& in(Slot slot) const { return bodies_[position(slot)]; }

    bool contains(BodyId id) const {
        const Slot slot = slot_of(id);
        return slot < slots_.size() && slots_[slot].uses == uses_of(id) && position(slot) != none;
    }

    BodyId add(const PosedShape& body);

    // These throw InvalidInput for a body that is not there.
    void remove(BodyId id);
    Pose& pose(BodyId id) { return bodies_[position(checked(id))].pose; }
    std::uint64_t value(BodyId id) const;
    void set_value(BodyId id, std::uint64_t value);

    BodyValues& values() { return values_; }

private:
    struct Entry {
        std::uint32_t position = none;
        std::uint32_t uses = 0;
    };

    Slot checked(BodyId id) const {
        if (!contains(id)) refuse();
        return slot_of(id);
    }

    [[noreturn]] static void refuse();
    void swap_places(std::uint32_t a, std::uint32_t b);

    std::vector<Body> bodies_;
    std::uint32_t solid_count_ = 0;
    std::vector<Entry> slots_;
    std::vector<Slot> free_;
    BodyValues values_;
};

}  // namespace graze::world
