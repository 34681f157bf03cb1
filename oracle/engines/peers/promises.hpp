// What each peer's documentation says that it can do.
#pragma once

#include <span>
#include <string_view>

#include "oracle/engines/peers/peer.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::peers {

struct Promise {
    std::string_view name;  ///< As a subject.
    std::unique_ptr<PairEngine> (*make)();
    oracle::Traits traits;
    double reach;     ///< Of coordinates and radii.
    double skin = 0;  ///< By design, shapes hit if their gap is up to this.
    bool (*is_valid)(const Geometry&) = nullptr;
    std::optional<SweepAnswer> (*sweep)(const SweepCase&) = nullptr;

    /// The engine may still lack such shapes.
    bool covers(const Problem& problem) const;
};

/// Of the peers that this build has.
std::span<const Promise> promises();

bool is_valid_for_geos(const Geometry& geometry);

}  // namespace graze::peers
