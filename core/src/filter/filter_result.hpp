#pragma once

#include <cstddef>
#include <cstdint>

namespace graze::filter {

enum class FilterResult : std::uint8_t {
    miss,
    hit,           ///< Whichever boundaries are open.
    closures_hit,  ///< A hit if both are closed.
    unsure,
};

/// Of a batch of pairs, a bit each. A pair with neither is a miss.
struct FilterResults {
    static constexpr std::size_t most = 64;

    std::uint64_t hits = 0;
    std::uint64_t unsure = 0;

    /// All of 1 to `most` pairs are unsure.
    static FilterResults none_of(std::size_t count) { return {0, ~std::uint64_t{0} >> (most - count)}; }
};

/// Decides exactly the few pairs of edges that are too close for the fast stage, so that its search goes on.
class ExactEdgeTest {
public:
    /// Edges go by the number of their first point. `own` belongs to the form whose frame the test is in.
    virtual bool edges_intersect(std::uint32_t own, std::uint32_t other) = 0;

protected:
    ~ExactEdgeTest() = default;
};

}  // namespace graze::filter
