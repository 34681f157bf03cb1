#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/src/world/bodies.hpp"
#include "core/src/world/pair_list.hpp"
#include "core/src/world/pair_log.hpp"
#include "core/src/world/pair_store.hpp"

namespace graze::world {

/// The pairs that hit, in several forms: as sorted ids, by body, as the caller's list, and as what changed in
/// a frame. A form that nobody asks for soon stops being kept up, and is made from another when somebody
/// does.
class HitPairs {
public:
    /// What is asked for after an update: `end_frame` or `listed`.
    enum class PairOutput { changes, list };

    HitPairs(const Bodies& bodies, Tuning tuning, const broadphase::Workers& workers, PairSorter& sorter,
             Scratch& scratch)
        : bodies_(bodies), tuning_(tuning), workers_(workers), sorter_(sorter), scratch_(scratch) {}

    /// For the same bodies.
    void copy_pairs(const HitPairs& other);

    /// `find` returns a span of all pairs, in any order, which may be overwritten.
    template <class Find>
    void replace_all(const Find& find, PairOutput wanted) {
        stop_following_frame();
        take_all(find(), wanted);
    }

    /// Replaces the pairs of the bodies that are or were in these slots. It may reorder `found`.
    void replace(std::span<const Slot> slots, std::span<IdPair> found, PairOutput wanted);

    /// With their values. It stays as it is until the list is next wanted.
    std::span<const BodyPair> listed();

    std::size_t size() const;

    /// Shows `visit` what changed since the last call.
    template <class Visit>
    void end_frame(const Visit& visit) {
        if (!is_following_) this_frame_.gain(sorted());
        is_following_ = true;
        visit(this_frame_.settle(sorter_, bodies_.slot_count()));
        this_frame_.clear();
    }

private:
    void take_all(std::span<IdPair> found, PairOutput wanted);
    template <class Pair>
    void fill_list(std::span<Pair> pairs, std::span<BodyPair> list);
    std::span<const IdPair> sorted();
    void replace_in_list(std::span<const Slot> slots, std::span<IdPair> found);
    void stop_following_frame();

    const Bodies& bodies_;
    Tuning tuning_;
    const broadphase::Workers& workers_;
    PairSorter& sorter_;
    Scratch& scratch_;

    // If neither of these two forms is up to date, the list is.
    bool is_sorted_ = true;
    std::vector<IdPair> sorted_;
    bool is_stored_ = false;
    PairStore<IdPair> store_;
    std::vector<IdPair> taken_;

    PairList list_;
    SlotSet unlisted_ =
        SlotSet::all();                ///< Where the list is out of date. If only in some, the store is not.
    std::uint64_t listed_values_ = 0;  ///< Their version.

    /// The log leads from the last frame's pairs to the present ones if it is following, else to none at all.
    bool is_following_ = false;
    PairLog this_frame_;
};

}  // namespace graze::world
