#pragma once

#include <optional>
#include <vector>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// The events that happen at once.
struct Moment {
    Event event;  ///< The preferred one.
    std::vector<Features> meetings;
};

/// The events of two parts in order. Most hit at their first, so they are searched for in growing batches.
class Timeline {
public:
    Timeline(const SweepQuery& query, Rules rules) : query_(query), rules_(rules) {}

    std::optional<Moment> next();

private:
    const SweepQuery& query_;
    Rules rules_;
    std::vector<Moment> moments_;
    std::size_t wanted_ = 0;
    std::size_t taken_ = 0;
};

/// Of all events at the moment of this one, glances too.
Event preferred_beside(const SweepQuery& query, Event event);

}  // namespace graze::sweep
