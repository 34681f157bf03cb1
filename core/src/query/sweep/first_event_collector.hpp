#pragma once

#include <optional>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// Keeps the first event, and of those at one moment the preferred. Most events that lead for a while lose to
/// a later find, so those that tie with them wait, and are compared precisely only if they still lead at the
/// end.
class FirstEventCollector final : public Collector {
public:
    /// Without the fast stage, none waits.
    FirstEventCollector(double until, bool fast_stage) : most_waiting_(fast_stage ? 1024 : 0) {
        cutoff = until;
    }

    void take(Event&& event) override {
        const auto is_later = [](const Event& one, const Event& other) {
            return fit(cross(other.time_vector, one.time_vector)) == Fit::inside;
        };
        cutoff = event.is_start() ? -1 : std::min(cutoff, event.latest());
        if (!first_ || is_later(*first_, event)) {
            std::erase_if(waiting_, [&](const Event& tied) { return is_later(tied, event); });
            first_ = std::move(event);
        } else if (!is_later(event, *first_)) {
            waiting_.push_back(std::move(event));
            if (waiting_.size() > most_waiting_) settle_ties();
        }
    }

    std::optional<Event> first() && {
        settle_ties();
        return std::move(first_);
    }

private:
    void settle_ties() {
        for (Event& event : waiting_) {
            const Sign order = compare_moments(event, *first_);
            if (order == Sign::negative || (order == Sign::zero && is_preferred(event, *first_)))
                first_ = std::move(event);
        }
        waiting_.clear();
    }

    std::size_t most_waiting_;
    std::optional<Event> first_;
    RecycledVector<Event> waiting_;
};

}  // namespace graze::sweep
