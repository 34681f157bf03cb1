#pragma once

#include <cstdint>

namespace graze::filter {

enum class Verdict : std::uint8_t {
    miss,
    hit,           ///< Whichever boundaries are open.
    closures_hit,  ///< A hit if both are closed.
    unsure,
};

/// Decides exactly the few pairs of edges that are too close for the fast stage, so that its search goes on.
class ExactEdgeTest {
public:
    /// Edges go by the number of their first point. `own` belongs to the form whose frame the test is in.
    virtual bool edges_touch(std::uint32_t own, std::uint32_t other) = 0;

protected:
    ~ExactEdgeTest() = default;
};

}  // namespace graze::filter
