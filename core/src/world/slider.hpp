#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/world/body_index.hpp"
#include "core/src/world/limits.hpp"
#include "core/src/world/obb_tree.hpp"

namespace graze::world {

/// Runs continuous frames. It shares nothing with ordinary ones but the index, and holds no memory until its
/// first.
class Slider {
public:
    Slider(Bodies& bodies, WorldOptions options, Tuning tuning, PairLimit pair_limit,
           const broadphase::Workers& workers)
        : bodies_(bodies),
          options_(std::move(options)),
          tuning_(tuning),
          pair_limit_(pair_limit),
          workers_(workers),
          crowd_(tuning) {}

    /// `World::slide`, for valid moves. The caller notes that the bodies have changed.
    std::span<const BodyContact> slide(std::span<const BodyMove> moves, BodyIndex& index);

private:
    struct Mover {
        std::uint32_t position;
        Box start;
        exact::Vec<double> by;  ///< Only its difference from another mover's counts.
    };

    void apply_turns(std::span<const BodyMove> moves);
    void discount_common_way();
    std::size_t choose_stretches() const;
    void find_candidates(BodyIndex& index);
    bool pair_movers();
    bool pair_with_still(BodyIndex& index);
    void pair_crowd(TimeInterval stretch);
    void propose(BoxPair pair);
    void drop_misses();
    void drop_repeats();
    template <class Test>
    void for_each_candidate(std::size_t first, const Test& test);
    void sweep_candidates();
    Segment way_of(const Body& body) const;

    Bodies& bodies_;
    WorldOptions options_;
    Tuning tuning_;
    PairLimit pair_limit_;
    const broadphase::Workers& workers_;
    broadphase::Finder finder_;
    ObbTree crowd_;

    SlotSet moving_;
    std::vector<Point> goals_;     ///< By slot.
    std::vector<Turn> old_turns_;  ///< By move, to undo a frame that is refused.
    std::vector<Mover> movers_;    ///< The solid ones.
    std::vector<double> lengths_;
    std::vector<Box> boxes_;
    std::vector<Box> earlier_boxes_;   ///< Of the stretch before.
    std::vector<BoxPair> candidates_;  ///< Positions.
    std::size_t limit_ = 0;            ///< On the candidates that may yet miss.
    std::size_t sure_ = 0;             ///< So many come first, and are known to hit.
    std::size_t distinct_ = 0;         ///< How many there were when repeats were last dropped.
    bool may_repeat_ = false;
    std::vector<BodyContact> contacts_;
};

}  // namespace graze::world
