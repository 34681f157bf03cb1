// Open parts may touch without hitting, so their events are taken in order. Between two, a test at one moment
// decides. At an event, a hit that lasts just that instant has its common points alone on both boundaries,
// since pieces that overlap would be inside a part a moment sooner or later. So the event's own point tells.
// Only the last moment has no "later", and gets a test of its own.
#include "core/sweep/open_parts.hpp"

#include <algorithm>
#include <vector>

#include "core/sweep/search.hpp"
#include "core/sweep/snapshot.hpp"

namespace graze::sweep {
namespace {

/// Keeps the preferred event of each of the first few moments.
class FirstMoments final : public Collector {
public:
    explicit FirstMoments(std::size_t wanted) : wanted_(wanted) {}

    void take(Event&& event) override {
        const auto is_earlier = [&](const Event& held) {
            return compare_moments(held, event) == Sign::negative;
        };
        const auto place = std::ranges::partition_point(events, is_earlier);
        if (place != events.end() && compare_moments(*place, event) == Sign::zero) {
            if (is_preferred(event, *place)) *place = std::move(event);
            return;
        }
        events.insert(place, std::move(event));
        if (events.size() > wanted_) events.pop_back();
        if (events.size() == wanted_) cutoff = events.back().latest();
    }

    std::vector<Event> events;

private:
    std::size_t wanted_;
};

/// The events of two parts in order. Most hit at their first, so they are searched for in growing batches.
class Timeline {
public:
    Timeline(const Encounter& encounter, bool fast_stage) : encounter_(encounter), fast_stage_(fast_stage) {}

    std::optional<Event> next() {
        if (taken_ == wanted_) {
            wanted_ = fast_stage_ ? 8 * wanted_ + 2 : std::numeric_limits<std::size_t>::max();
            FirstMoments batch(wanted_);
            search_events(encounter_, {.fast_stage = fast_stage_, .closed = false}, batch);
            events_ = std::move(batch.events);
        }
        return taken_ < events_.size() ? std::optional(events_[taken_++]) : std::nullopt;
    }

private:
    const Encounter& encounter_;
    bool fast_stage_;
    std::vector<Event> events_;
    std::size_t wanted_ = 0;
    std::size_t taken_ = 0;
};

}  // namespace

std::optional<Event> first_of_open(const Encounter& encounter, bool fast_stage, double cutoff) {
    const Course& course = encounter.course;
    const Vec<Real> end{Real(course.end.x), Real(course.end.y)};
    const auto is_too_late = [&](const Event& event) {
        const Ball share = share_at(event.clock, course);
        return share.value - share.safe_error() > cutoff;
    };

    Timeline timeline(encounter, fast_stage);
    for (Event last = Event::start();;) {
        std::optional<Event> next = timeline.next();
        if (hit_between(encounter, last.exact_clock(), next ? next->exact_clock() : end, fast_stage))
            return last;
        if (!next || is_too_late(*next)) return std::nullopt;
        if (next->is_hit()) return next;
        if (sign(cross(next->exact_clock(), end)) == Sign::zero)
            return hit_at(encounter, end, fast_stage) ? next : std::nullopt;
        last = std::move(*next);
    }
}

}  // namespace graze::sweep
