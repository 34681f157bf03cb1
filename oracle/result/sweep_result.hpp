// What an oracle says of a sweep or a cast.
#pragma once

#include <optional>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

struct SweepResult {
    std::optional<bool> hit;  ///< Nothing where the oracle abstains.

    // If there is a hit, its time lies between these, both included.
    double earliest = 0;
    double latest = 1;

    bool operator==(const SweepResult&) const = default;
};

struct CastResult {
    struct Candidate {
        Index index = 0;
        SweepResult sweep;

        bool operator==(const Candidate&) const = default;
    };

    std::size_t query = 0;
    /// Every shape that is not proved to be missed, or to be met after another. Sorted by index.
    std::vector<Candidate> candidates;

    bool operator==(const CastResult&) const = default;
};

// Nothing unless it is decided what is hit. A time is given if it is known to well within the tolerance.
std::optional<SweepAnswer> answer_of(const SweepResult& result);
std::optional<CastAnswer> answer_of(const CastResult& result);

// What is true if the answer is right.
SweepResult result_of(const SweepAnswer& answer);
CastResult result_of(const CastAnswer& answer);

// Whether they cannot both be true.
bool conflict(const SweepResult& first, const SweepResult& second);
bool conflict(const CastResult& first, const CastResult& second);

/// Whether the answer may be right, in the members that it has.
bool allows(const CastResult& result, const CastAnswer& answer);

// Whether the result proves the answer right. A point and a normal are not its concern.
bool proves(const SweepResult& result, const SweepAnswer& answer);
bool proves(const CastResult& result, const CastAnswer& answer);

}  // namespace graze::oracle
