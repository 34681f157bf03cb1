// The cases that are fair to an engine, as `--shapes` gives them. docs/your-engine.md lists the words.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "oracle/engines/promises/queries.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::oracle {

struct ShapeConstraints {
    std::string words;  ///< As given. Empty if there are no limits.
    Traits traits = Traits::all();
    Traits bodies = plain_kinds;  ///< The kinds that a scene's own shapes may have, among those.
    std::size_t corners = std::numeric_limits<std::size_t>::max();  ///< Of a ring or a chain.
    double range = max_magnitude;                                   ///< Of coordinates and radii.
    bool float32 = false;
    bool integer = false;  ///< Of coordinates and radii.
    /// An engine that has never heard of them would answer as if there were none.
    bool names_buffers = false;
    double shortest_edge = 0;  ///< These three are as in Proportions.
    double sharpest_corner = 0;
    double flattest_corner = 180;
    std::optional<Asks> queries;  ///< Nothing if the engine has not said which it answers.
    Asks exact;                   ///< No tolerance applies to these.

    /// Throws InvalidInput.
    static ShapeConstraints of(std::string_view words);

    bool allows(QueryKind ask) const { return !queries || queries->contains(ask); }
    bool allows(const Asks& asks) const;
    bool allows_clearances() const { return queries ? allows(QueryKind::within) : traits.has(Trait::buffer); }
    /// Or clearances.
    bool allows_buffers() const { return traits.has(Trait::buffer) || allows_clearances(); }
    bool limits_numbers() const { return range < max_magnitude || float32 || integer; }

    /// Those on the shapes of a scene that are no queries.
    ShapeConstraints on_bodies() const;

    /// Whatever the range and the precision of its numbers.
    bool admits(const Geometry& geometry) const;
    bool admits(const Problem& problem) const;

    bool operator==(const ShapeConstraints&) const = default;
};

}  // namespace graze::oracle
