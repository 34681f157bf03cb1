// A scene as the steps that an engine plays.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <graze/world.hpp>

#include "core/formats/cases/case.hpp"

namespace graze::bench {

/// Bodies are numbered in the order in which they were added since the last restart.
struct NewBody {
    std::size_t shape = 0;  ///< In the sequence's list.
    Pose pose;
    Filter filter;
};

/// Applied in the order of its members, after which the hitting pairs are asked for.
struct Step {
    bool restart = false;  ///< Begin with an empty world.
    std::vector<Index> remove;
    std::vector<NewBody> add;
    std::vector<Move> move;
    std::vector<BodyMove> move_by_id;  ///< The same with a World's ids, if those are known beforehand.
};

/// What a scene with a clearance asks: which of these shapes are within it.
struct Within {
    Clearance clearance;
    std::vector<Geometry> shapes;
};

struct Sequence {
    std::vector<Geometry> shapes;
    std::optional<Step> setup;  ///< Applied once, untimed, and no pairs are asked for.
    std::vector<Step> loop;
    std::optional<Within> within;  ///< Set by `keep_clear`.
};

/// Those at the start, and all that are added.
std::size_t bodies_in(const SceneCase& scene);
std::size_t bodies_in(const Sequence& sequence);

/// Whether no point is written down in it. Stops at the first.
bool has_no_points(const Geometry& geometry);

/// A box round every place where a body ever is. It has min above max if all shapes are empty.
Box extent_of(const Sequence& sequence);

/// The largest magnitude of a coordinate in that box, or in a pose.
double reach_of(const Sequence& sequence);

/// Asks for the pairs within a clearance. Each shape is buffered by half of it, so that those are the pairs
/// that hit, for an engine or a check that has no clearances.
///
/// Throws InvalidInput if no double is half of the clearance.
void keep_clear(Sequence& sequence, Clearance clearance);

/// Replays the scene from an empty world, through its first `frames` frames. Throws as `keep_clear` does.
Sequence sequence_of(const SceneCase& scene, std::size_t frames);

/// Its first step is the start, whether that is the setup or in the loop.
SceneCase scene_of(const Sequence& sequence);

}  // namespace graze::bench
