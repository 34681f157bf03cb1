#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// The sorted positions of the boxes that differ from the last frame's. Nothing means that the list is new.
using Changes = std::optional<std::span<const std::uint32_t>>;

class BoxEngine {
public:
    virtual ~BoxEngine() = default;

    /// Every overlapping pair once, in any order and either way round. Valid until the next call.
    virtual std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) = 0;

    /// How many pairs the index put forward in the last call whose boxes do not overlap.
    virtual std::size_t false_candidates() const { return 0; }
};

using BoxEngines = std::vector<Engine<BoxEngine>>;

BoxEngines box_engines();

/// Adds the user's broadphase, if this build has one.
void add_adapter(BoxEngines& engines);

/// For boxes of about one size, spread over a field that does not change.
Engine<BoxEngine> float_grid_engine();

enum class ChipmunkIndex { tree, hash, sweep };

std::unique_ptr<BoxEngine> make_graze_boxes(const ParallelLoop& parallel);
std::unique_ptr<BoxEngine> make_boost_boxes();
std::unique_ptr<BoxEngine> make_box2d_boxes();
std::unique_ptr<BoxEngine> make_cgal_boxes();
std::unique_ptr<BoxEngine> make_chipmunk_boxes(ChipmunkIndex kind);
std::unique_ptr<BoxEngine> make_geos_boxes();
std::unique_ptr<BoxEngine> make_naive_grid();

inline bool overlap(const Box& a, const Box& b) {
    return a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x;
}

}  // namespace graze::bench
