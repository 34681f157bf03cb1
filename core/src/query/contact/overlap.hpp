// The way out of a hit, against the union of any number of shapes.
#pragma once

#include <optional>
#include <utility>

#include "core/src/query/contact/local_frame.hpp"
#include "core/src/query/contact/step_budget.hpp"

namespace graze::contact {

struct Overlap {
    Penetration penetration;
    Vec translation;

    /// A tiny vector into the free space from there, which in a corner is along the bisector.
    Vec lean;

    /// The nearest `at` to the way out for which `is_free` holds, of those along the lean.
    template <class IsFree>
    Point free_position(Point at, const IsFree& is_free) const {
        const Vec from = exact::vec<double>(at);
        Vec tried = from;
        const auto is_new_and_free = [&](Vec place) {
            return !(std::exchange(tried, place) == place) && is_free(point(place));
        };
        if (is_new_and_free(from + translation)) return point(tried);
        // From about a double's width, through the lean itself, and on if the doubles are coarser than that.
        for (int power = -16;; power += power < 0 ? 2 : 1) {
            const Vec step{std::ldexp(lean.x, power), std::ldexp(lean.y, power)};
            if (is_new_and_free(from + (translation + step))) return point(tried);
        }
    }
};

bool hits_any(const Operand& a, Obstacles obstacles);

/// For a shape that hits one of the obstacles. Nothing if the way out is longer than the range. It is
/// known to be longer than `least`.
std::optional<Overlap> overlap_within(const Operand& a, Obstacles obstacles, double least, double range,
                                      StepBudget& budget);

/// The same, however long the way is.
Overlap overlap_of(const Operand& a, Obstacles obstacles);

}  // namespace graze::contact
