// From two shapes on a course to their first event. Poses and motions are known to be valid.
#pragma once

#include <optional>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// A shape where it is at the start. An event points to both, and to its course.
struct Contender {
    const detail::PreparedShape& shape;
    const Pose& pose;
};

bool ever_hit(const Course& course, Contender a, Contender b);
std::optional<Contact> first_contact(const Course& course, Contender a, Contender b);

/// The event at the greatest lower bound of the moments at which they hit. If that is after the share
/// `cutoff` of the course, the answer may be none, or any other event after it.
std::optional<Event> first_event(const Course& course, Contender a, Contender b, double cutoff = 1);

}  // namespace graze::sweep
