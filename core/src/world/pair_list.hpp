#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/bodies.hpp"

namespace graze::world {

/// The sorted pairs that `World::pairs` returns.
///
/// The list has room on either side, and an edit moves it by as many places as it adds pairs. So one pass
/// drops and inserts any number, with no second list, and writes where it has just read.
class PairList {
public:
    std::span<BodyPair> items() { return std::span(room_).subspan(begin_, size_); }
    std::size_t size() const { return size_; }

    /// Makes it this long, to be filled in.
    std::span<BodyPair> reset(std::size_t size);

    /// Replaces the pairs that have a body in one of these slots. `found` is sorted.
    void replace(std::span<const Slot> slots, std::span<const IdPair> found, const Bodies& bodies);

private:
    void make_room_for(std::size_t added);

    std::vector<BodyPair> room_;
    std::size_t begin_ = 0;
    std::size_t size_ = 0;
    std::vector<std::uint8_t> is_replaced_;  ///< By slot. All 0 between calls.
};

}  // namespace graze::world
