#pragma once

#include <optional>

#include "core/src/query/sweep/event.hpp"
#include "core/src/query/sweep/run_culler.hpp"

namespace graze::sweep {

/// The events that happen at once.
struct Moment {
    Event event;  ///< The preferred one.
    RecycledVector<Features> meetings;
};

/// The events of two parts in order. Most hit at their first, so they are searched for in growing batches.
class OrderedEvents {
public:
    OrderedEvents(const SweepQuery& query, EventOptions options, RunCuller& culler)
        : query_(query), options_(options), culler_(culler) {}

    std::optional<Moment> next();

private:
    const SweepQuery& query_;
    EventOptions options_;
    RunCuller& culler_;
    RecycledVector<Moment> moments_;
    std::size_t wanted_ = 0;
    std::size_t taken_ = 0;
};

/// All events at the moment of this one, glances too.
RecycledVector<Event> events_beside(const SweepQuery& query, const Event& event, RunCuller& culler,
                                    bool fast_stage = true);

/// The preferred one of those.
Event preferred_beside(const SweepQuery& query, const Event& event, RunCuller& culler);

}  // namespace graze::sweep
