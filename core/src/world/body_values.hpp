#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/ids.hpp"

namespace graze::world {

/// The values that the caller gave to bodies, and those of removed bodies until the frame ends.
class BodyValues {
public:
    std::uint64_t in(Slot slot) const { return slot < values_.size() ? values_[slot] : 0; }
    void set(Slot slot, Slot slot_count, std::uint64_t value);
    void remove(Slot slot, Slot slot_count);

    /// Changes whenever a value is set.
    std::uint64_t version() const { return version_; }

    // For bodies that are in the world.
    BodyPair attached(IdPair ids) const {
        return {ids.first, ids.second, in(slot_of(ids.first)), in(slot_of(ids.second))};
    }
    void attach(std::span<const IdPair> ids, std::vector<BodyPair>& pairs) const;

    /// For bodies that were in the world when the last frame ended.
    void attach_to_ended(std::span<const IdPair> ids, std::vector<BodyPair>& pairs) const;

    void end_frame() { ++frame_; }

private:
    /// Only the first body that a frame removes from a slot can have been there at the end of the last.
    struct Removal {
        std::uint64_t frame = 0;
        std::uint64_t value = 0;
    };

    std::uint64_t last_in(Slot slot) const;

    std::vector<std::uint64_t> values_;  ///< By slot. Empty until one is set.
    std::vector<Removal> removals_;      ///< By slot. Empty until a body is removed.
    std::uint64_t frame_ = 1;
    std::uint64_t version_ = 0;
};

}  // namespace graze::world
