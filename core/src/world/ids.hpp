// An id is a slot and how often it has been used. So ids sort by slot, and a stale one never names the slot's
// next body.
#pragma once

#include <cstdint>
#include <span>

#include <graze/world.hpp>

namespace graze::world {

using Slot = std::uint32_t;

/// No slot, position or link.
inline constexpr std::uint32_t none = 0xFFFFFFFF;

inline BodyId id_of(Slot slot, std::uint32_t uses) { return BodyId{std::uint64_t{slot} << 32 | uses}; }
inline Slot slot_of(BodyId id) { return static_cast<Slot>(static_cast<std::uint64_t>(id) >> 32); }
inline std::uint32_t uses_of(BodyId id) { return static_cast<std::uint32_t>(id); }

/// A BodyPair without its values: half the memory to sort and search.
struct IdPair {
    BodyId first;
    BodyId second;

    auto operator<=>(const IdPair&) const = default;
};

struct IdPairChanges {
    std::span<const IdPair> began;
    std::span<const IdPair> ended;
};

// These two do without branches, which would be mispredicted half of the time.

inline IdPair pair_of(BodyId a, BodyId b) {
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    const std::uint64_t swap = (x ^ y) & -static_cast<std::uint64_t>(y < x);
    return {BodyId{x ^ swap}, BodyId{y ^ swap}};
}

inline bool precedes(const IdPair& a, const IdPair& b) {
    return (static_cast<int>(a.first < b.first) |
            (static_cast<int>(a.first == b.first) & static_cast<int>(a.second < b.second))) != 0;
}

}  // namespace graze::world
