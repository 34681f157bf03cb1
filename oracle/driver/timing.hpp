// Finds when a sweep first hits, and what a cast first meets, from exact answers about beginnings of the
// motion.
#pragma once

#include <compare>
#include <functional>
#include <optional>

#include "oracle/result/sweep_opinion.hpp"

namespace graze::oracle {

/// Whether two shapes hit at any moment up to this share of a motion; nothing where the oracle cannot tell.
using Probe = std::function<std::optional<bool>(double share)>;

std::optional<bool> ever_hits(const Probe& probe);

/// Encloses the time to 2⁻³⁹ if the probe never abstains. A good `hint` saves forty probes, and a bad one
/// costs two.
SweepOpinion timed(const Probe& probe, std::optional<double> hint);

/// A moving shape among the shapes of a scene.
struct Race {
    IndexList obstacles;  ///< Sorted.
    std::function<Probe(Index)> probe;
    /// The order of two times that lie too near for any probe, if the oracle can name both exactly.
    std::function<std::optional<std::strong_ordering>(Index, Index)> compare;
};

CastOpinion first_met(const Race& race, const CastAnswer& hint);

}  // namespace graze::oracle
