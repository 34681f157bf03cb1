#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/pair_lists.hpp"
#include "core/src/world/body_index.hpp"
#include "core/src/world/obb_tree.hpp"
#include "core/src/world/scratch.hpp"

namespace graze::world {

/// Finds the pairs of bodies whose boxes overlap, as positions. A list is valid until the next call, and
/// there is none if it would be longer than the `limit`.
///
/// Static bodies never reach the strategy. The others look them up in the index.
class CandidateFinder {
public:
    CandidateFinder(const Bodies& bodies, BodyIndex& index, WorldOptions options, Tuning tuning,
                    const broadphase::Workers& workers, Scratch& scratch);

    using Found = broadphase::Found;
    using Visit = std::function<void(std::span<const BoxPair>)>;

    Found of_all(std::size_t limit);

    /// Those with one of a few movers. The strategy pairs the movers, and the index holds the rest.
    Found of(const SlotSet& movers, std::size_t limit);

    /// All whose bodies may be this near each other.
    Found within(double distance, std::size_t limit);

    /// For a crowded frame. Shows `visit`, in batches, those with a changed body that may be this near.
    void in_crowd(const SlotSet& changed, double distance, const Visit& visit);

    void free_scratch();

private:
    static constexpr std::size_t most_look_ups = 8;  ///< Tasks, each with a scratch of its own.

    template <class Fill>
    std::span<const Box> dynamic_boxes(const Fill& fill);
    Found with_statics(std::span<const BoxPair> pairs, std::span<const Box> boxes, std::size_t limit);
    Found found_within(std::size_t limit) const;

    std::span<const Box> gather(const SlotSet& movers, BodyType type);
    bool look_up(std::span<const Box> boxes, BodyType among, std::size_t limit);
    bool look_up_gathered(std::span<const Box> boxes, BodyType among, std::size_t limit);

    const Bodies& bodies_;
    BodyIndex& index_;
    WorldOptions options_;
    Tuning tuning_;
    const broadphase::Workers& workers_;
    Scratch& scratch_;  ///< Holds the boxes.
    broadphase::Finder finder_;
    std::vector<std::uint32_t> positions_;  ///< Of the movers that were last gathered.
    broadphase::ReusedList<BoxPair> found_;
    broadphase::PairLists looked_up_;
    std::vector<broadphase::BoxIndex::BatchScratch> searches_;  ///< By task.
    ObbTree crowd_;
};

}  // namespace graze::world
