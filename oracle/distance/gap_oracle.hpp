// The oracle for distances. It encloses the gap in rationals, and says which doubles are near enough.
#pragma once

#include <optional>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

struct GapOpinion {
    struct Range {
        double least = 0;
        double most = 0;

        bool holds(double value) const { return least <= value && value <= most; }
    };

    Distance distance;  ///< To within rounding. 0 only for a hit.
    Range right;        ///< Proved to be within the tolerance.
    Range possible;     ///< All else is proved not to be. It is wider by 2⁻⁹⁶ of the pair's size.

    /// Whether a claim is within the tolerance; nothing where the enclosure cannot tell.
    std::optional<bool> admits(const Distance& claim) const;
};

/// The pair that a distance speaks of: closed, and without what is empty for being open.
PairCase as_measured(const PairCase& pair);

/// For a pair from `as_measured`. Whether it hits is for the other oracles to say.
GapOpinion ask_gap(const PairCase& pair, bool hit);

/// The largest coordinate or radius, in the shape or any of its poses.
double largest_length(const Placed& shape);

/// Whether the gap is proved to be above `limit`, for a pair from `as_measured` that misses. An empty shape
/// is beyond every limit.
bool gap_exceeds(const PairCase& pair, double limit);

}  // namespace graze::oracle
