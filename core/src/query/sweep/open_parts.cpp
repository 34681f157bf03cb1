// Open parts may touch without hitting, so their events are taken in order. Between two, a test at one moment
// decides. At an event, a hit that lasts just that instant has its common points alone on both boundaries,
// since pieces that overlap would be inside a part a moment sooner or later. So the event's own point tells.
// Only the last moment has no "later", and gets a test of its own.
#include "core/src/query/sweep/open_parts.hpp"

#include "core/src/query/sweep/exact_lanes.hpp"
#include "core/src/query/sweep/snapshot.hpp"
#include "core/src/query/sweep/timeline.hpp"

namespace graze::sweep {
namespace {

std::optional<Event> first_on(Timeline timeline, const Encounter& encounter, OpenRules rules) {
    const Vec<Real> end{Real(encounter.course.end.x), Real(encounter.course.end.y)};
    const auto hit_after = [&](const Moment& last, const std::optional<Moment>& next) {
        if (last.event.is_start() && rules.starts_apart) return false;
        return hit_between(encounter, last.event.exact_clock(), next ? next->event.exact_clock() : end,
                           rules.fast_stage, rules.fast_stage ? last.meetings : Meetings());
    };
    for (Moment last{Event::start(), {}};;) {
        std::optional<Moment> next = timeline.next();
        if (hit_after(last, next)) return last.event;
        if (!next || next->event.earliest() > rules.cutoff) return std::nullopt;
        if (next->event.is_hit()) return next->event;
        if (sign(cross(next->event.exact_clock(), end)) == Sign::zero)
            return hit_at(encounter, end, rules.fast_stage) ? std::optional(next->event) : std::nullopt;
        last = std::move(*next);
    }
}

}  // namespace

std::optional<Event> first_of_open(const Encounter& encounter, OpenRules rules) {
    const bool glances = !rules.fast_stage || !has_exact_lanes(encounter);
    const Timeline timeline(encounter, {.fast_stage = rules.fast_stage, .closed = false, .glances = glances});
    std::optional<Event> first = first_on(timeline, encounter, rules);
    if (glances || !first || first->is_start()) return first;
    return preferred_beside(encounter, std::move(*first));
}

}  // namespace graze::sweep
