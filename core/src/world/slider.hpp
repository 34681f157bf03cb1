#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/world/body_index.hpp"

namespace graze::world {

/// Runs continuous frames. It shares nothing with ordinary ones but the index, and holds no memory until its
/// first.
class Slider {
public:
    Slider(Bodies& bodies, WorldOptions options, Tuning tuning, const broadphase::Workers& workers)
        : bodies_(bodies), options_(std::move(options)), tuning_(tuning), workers_(workers) {}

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
    void pair_movers();
    void pair_with_still(BodyIndex& index);
    void sweep_candidates();
    Segment way_of(const Body& body) const;

    Bodies& bodies_;
    WorldOptions options_;
    Tuning tuning_;
    const broadphase::Workers& workers_;
    broadphase::Finder finder_;

    SlotSet moving_;
    std::vector<Point> goals_;     ///< By slot.
    std::vector<Turn> old_turns_;  ///< By move, to undo a frame that is refused.
    std::vector<Mover> movers_;    ///< The solid ones.
    std::vector<double> lengths_;
    std::vector<Box> boxes_;
    std::vector<Box> earlier_boxes_;   ///< Of the stretch before.
    std::vector<BoxPair> candidates_;  ///< Positions.
    std::vector<BodyContact> contacts_;
};

}  // namespace graze::world
