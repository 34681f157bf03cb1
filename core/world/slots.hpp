#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <graze/world.hpp>

#include "core/world/posed_shape.hpp"

namespace graze::world {

/// The bodies of a world. An id is a slot and how often it has been used, so ids sort by slot, and a stale
/// one never names the slot's next body.
class Slots {
public:
    std::uint32_t count() const { return static_cast<std::uint32_t>(slots_.size()); }
    const std::optional<PosedShape>& operator[](std::uint32_t slot) const { return slots_[slot].body; }
    BodyId id_at(std::uint32_t slot) const { return BodyId{std::uint64_t{slot} << 32 | slots_[slot].uses}; }

    BodyId add(const PosedShape& body) {
        if (free_.empty()) {
            slots_.emplace_back();
            free_.push_back(count() - 1);
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        slots_[slot].body = body;
        ++slots_[slot].uses;
        return id_at(slot);
    }

    PosedShape& at(BodyId id) { return *slots_[slot_of(id)].body; }

    void remove(BodyId id) {
        const std::uint32_t slot = slot_of(id);
        const bool worn_out = slots_[slot].uses == std::numeric_limits<std::uint32_t>::max();
        if (!worn_out) free_.push_back(slot);
        slots_[slot].body.reset();
    }

private:
    struct Slot {
        std::optional<PosedShape> body;
        std::uint32_t uses = 0;
    };

    std::uint32_t slot_of(BodyId id) const {
        const auto slot = static_cast<std::uint32_t>(static_cast<std::uint64_t>(id) >> 32);
        if (slot < count() && slots_[slot].body && id_at(slot) == id) return slot;
        throw InvalidInput("this body is not in the world: it was removed, or never added");
    }

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace graze::world
