#pragma once

#include <cstdint>
#include <vector>

#include <graze/error.hpp>

namespace graze::sim {

/// A run cannot go on correctly. The message names the bodies and the time.
class SimulationError : public InvalidInput {
public:
    enum class Cause {
        jam,           ///< Bodies with no room to move would bounce for ever at one moment.
        bounce_limit,  ///< The run has made all the bounces that it may.
        too_fast,      ///< A body's contacts could not be put in order.
        too_small,     ///< The gap is too large a share of the radius to tell whether there is a contact.
    };

    SimulationError(Cause why, std::vector<std::uint32_t> which, double when);

    Cause cause;
    std::vector<std::uint32_t> bodies;  ///< Sorted.
    double time;
};

}  // namespace graze::sim
