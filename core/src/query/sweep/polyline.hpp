// The vector stage for points, discs, segments and runs of edges, each perhaps buffered. It decides nothing
// but misses: it lists the pairs of a corner and a feature that may meet, each with a time before which they
// do not.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// The core of a part, or some edges in a row of it. A disc's core is one corner.
class Polyline {
public:
    static constexpr std::uint32_t most_edges = 64;

    /// Fills in a blank one. Of a polygon it takes only that run of its tree. False for an arc or a slice.
    bool take(const shape::Part& part, const shape::BoxTree::Node& leaf);

    /// One more than its edges.
    const Point* points() const { return run_ != nullptr ? run_ : ends_.data(); }

    std::uint32_t first = 0;  ///< The number of its first corner in the part.
    std::uint32_t edges = 0;
    std::uint32_t corners = 1;  ///< The last point is none if another edge leaves it.
    double radius = 0;          ///< With the offset.

private:
    const Point* run_ = nullptr;
    std::array<Point, 2> ends_;
};

using Polylines = std::array<Polyline, 2>;

/// Both parts whole. Nothing unless testing all pairs of their features costs less than walking their trees.
std::optional<Polylines> whole_polylines(const SweepQuery& query);

/// A corner of one part, and a corner or edge of the other, by their numbers there.
struct FeaturePair {
    unsigned side = 0;  ///< The corner's.
    std::uint32_t corner = 0;
    std::uint32_t other = 0;
    bool other_is_edge = true;
    Sign before = Sign::positive;

    Features features(const SweepQuery& query) const;
};

/// If the closures of two parts start apart, every event of two of their polylines at the parts' first
/// contact is listed.
class CandidateEvents {
public:
    /// The bits of a double that grows with the time, the lowest of which name the pair.
    using Key = std::uint64_t;
    static constexpr unsigned corner_shift = 7;  ///< The other feature's number is below.
    static constexpr unsigned side_shift = 14;
    static constexpr unsigned edge_shift = 15;
    static constexpr unsigned negative_shift = 16;
    static constexpr Key name_bits = (Key{1} << 17) - 1;
    static constexpr Key none = ~Key{0};                ///< Fills the lanes of pairs that cannot meet.
    static constexpr double least_progress = 0x1p-100;  ///< Stands for none, so that no key is subnormal.
    static constexpr std::size_t capacity = 1024;

    enum class Use {
        events,
        /// A touch at the start may leave the list incomplete. Two corners with no radius are left out, since
        /// they come with a corner and an edge that are listed no later.
        lone_crossing,
    };

    /// Pairs that meet after this share of the motion may be left out.
    CandidateEvents(const SweepQuery& asked, const Polylines& both, double cutoff, Use wanted);

    /// False if the numbers are out of range, or too many pairs may meet. It then says nothing.
    bool is_complete() const { return count < capacity; }

    std::span<Key> listed() { return {keys.data(), count}; }
    FeaturePair pair(Key key) const;

    /// At most the share of the motion at which that pair meets.
    double earliest(Key key) const;

    // What the kernel reads and fills in.
    const SweepQuery& query;
    const Polylines& lines;
    Use use;
    double pace = 0;  ///< Of a slide, at most its share in a unit of progress.
    std::size_t count = capacity;
    std::array<Key, capacity + filter::fanout> keys;
};

/// Hands over those events, up to the collector's cutoff. False if this stage cannot list them.
bool search_polylines(const SweepQuery& query, const Polylines& lines, Collector& collector);

}  // namespace graze::sweep
