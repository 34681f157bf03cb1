// What an oracle says of a sweep or a cast.
#pragma once

#include <optional>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

struct SweepOpinion {
    std::optional<bool> hit;  ///< Nothing where the oracle abstains.

    // If there is a hit, its time lies between these, both included.
    double earliest = 0;
    double latest = 1;

    bool operator==(const SweepOpinion&) const = default;
};

struct CastOpinion {
    struct Candidate {
        Index index = 0;
        SweepOpinion sweep;

        bool operator==(const Candidate&) const = default;
    };

    std::size_t query = 0;
    /// Every shape that is not proved to be missed, or to be met after another. Sorted by index.
    std::vector<Candidate> candidates;

    bool operator==(const CastOpinion&) const = default;
};

// Nothing unless it is decided what is hit. A time is given if it is known to well within the tolerance.
std::optional<SweepAnswer> answer_of(const SweepOpinion& opinion);
std::optional<CastAnswer> answer_of(const CastOpinion& opinion);

// What is true if the answer is right.
SweepOpinion opinion_of(const SweepAnswer& answer);
CastOpinion opinion_of(const CastAnswer& answer);

// Whether they cannot both be true.
bool conflict(const SweepOpinion& first, const SweepOpinion& second);
bool conflict(const CastOpinion& first, const CastOpinion& second);

/// Whether the answer may be right, in the members that it has.
bool allows(const CastOpinion& opinion, const CastAnswer& answer);

// Whether the opinion proves the answer right. A point and a normal are not its concern.
bool proves(const SweepOpinion& opinion, const SweepAnswer& answer);
bool proves(const CastOpinion& opinion, const CastAnswer& answer);

}  // namespace graze::oracle
