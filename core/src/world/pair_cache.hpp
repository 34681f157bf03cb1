#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/bodies.hpp"
#include "core/src/world/pair_store.hpp"
#include "core/src/world/relative_pose.hpp"
#include "core/src/world/slot_set.hpp"

namespace graze::world {

/// The answers of costly pairs whose boxes overlap, each good for as long as its two bodies move together.
///
/// An update takes out every entry of a changed body, and puts back only the pairs that are asked again. So a
/// pair that parted is forgotten at once.
class PairCache {
public:
    struct Entry : IdPair {
        TwoPoses poses;
        bool hit;
    };

    PairCache(Tuning tuning, const broadphase::Workers& workers) : tuning_(tuning), workers_(workers) {}

    /// Testing two bodies with this many pieces is likely to cost much more than looking them up.
    std::size_t costly_pieces() const { return tuning_.threshold(64, 5); }

    /// `asked` are the costly candidates that have a changed body. Returns an entry for each.
    std::span<const Entry> update(const Bodies& bodies, const SlotSet& changed,
                                  std::span<const IdPair> asked);

    /// For a body whose shape has changed.
    void forget(Slot slot) { store_.take({&slot, 1}, earlier_); }

    std::size_t size() const { return store_.items().size(); }

private:
    void index_earlier();
    std::size_t probe(IdPair pair) const;
    Entry answer(const Body& a, const Body& b) const;

    Tuning tuning_;
    const broadphase::Workers& workers_;
    PairStore<Entry> store_;
    std::vector<Entry> earlier_;
    std::vector<std::uint32_t> table_;  ///< Positions in `earlier_`, by hash. At most half full.
};

}  // namespace graze::world
