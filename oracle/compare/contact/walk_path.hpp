// Whether a walk can have led from one place to another without passing through anything.
#pragma once

#include <optional>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "oracle/compare/judge/curve.hpp"

namespace graze::oracle {

struct Walk {
    struct Met {
        std::optional<Vec> point;  ///< None of an escape, after which the shapes touch elsewhere.
        Vec normal;
    };

    Placed shape;      ///< Where it starts, after any escape.
    Placed obstacles;  ///< All that it can reach.
    Vec by;
    Point end;
    std::vector<Met> contacts;

    Vec moved() const { return vec(end) - vec(shape.pose.at); }
};

/// Whether a path to the end, no longer than the walk, is proved free. It tries the straight one, and the
/// legs between the contacts, lifted off them by `error`.
bool has_free_path(const Walk& walk, Real error);

/// Where the walk ends on the leg that leads to its last contact, and clear of that, the rest of the leg.
/// Else zero.
Vec rest_of_last_leg(const Walk& walk, Real error);

/// Whether every path to the end that is no longer than the walk is proved to hit, even after a shift of up
/// to `error`.
bool must_tunnel(const Walk& walk, Real error);

}  // namespace graze::oracle
