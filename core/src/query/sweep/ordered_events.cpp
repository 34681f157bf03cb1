#include "core/src/query/sweep/ordered_events.hpp"

#include <limits>
#include <map>

#include "core/src/query/sweep/event_search.hpp"

namespace graze::sweep {
namespace {

class FirstMoments final : public Collector {
public:
    explicit FirstMoments(std::size_t wanted) : wanted_(wanted) {}

    void take(Event&& event) override {
        const auto [place, is_new] = moments_.try_emplace(event);
        Moment& moment = place->second;
        moment.meetings.push_back(event.features);
        if (is_new || is_preferred(event, moment.event)) moment.event = std::move(event);
        if (moments_.size() > wanted_) moments_.erase(std::prev(moments_.end()));
        if (moments_.size() == wanted_) cutoff = moments_.rbegin()->first.latest();
    }

    RecycledVector<Moment> in_order() && {
        RecycledVector<Moment> moments;
        moments.reserve(moments_.size());
        for (auto& [first_found, moment] : moments_) moments.push_back(std::move(moment));
        return moments;
    }

private:
    struct Earlier {
        bool operator()(const Event& a, const Event& b) const {
            return compare_moments(a, b) == Sign::negative;
        }
    };

    std::size_t wanted_;
    RecycledMap<std::map, Event, Moment, Earlier> moments_;
};

class SameMoment final : public Collector {
public:
    explicit SameMoment(const Event& moment) : moment_(moment) { cutoff = moment.latest(); }

    void take(Event&& event) override {
        if (compare_moments(event, moment_) == Sign::zero) events.push_back(std::move(event));
    }

    RecycledVector<Event> events;

private:
    const Event& moment_;
};

}  // namespace

std::optional<Moment> OrderedEvents::next() {
    if (taken_ == wanted_) {
        wanted_ = options_.fast_stage ? 8 * wanted_ + 2 : std::numeric_limits<std::size_t>::max();
        FirstMoments batch(wanted_);
        search_events(query_, options_, culler_, batch);
        moments_ = std::move(batch).in_order();
    }
    return taken_ < moments_.size() ? std::optional(std::move(moments_[taken_++])) : std::nullopt;
}

RecycledVector<Event> events_beside(const SweepQuery& query, const Event& event, RunCuller& culler,
                                    bool fast_stage) {
    SameMoment same(event);
    if (fast_stage) same.since = event.earliest();
    search_events(query, {.fast_stage = fast_stage, .closed = false}, culler, same);
    return std::move(same.events);
}

Event preferred_beside(const SweepQuery& query, const Event& event, RunCuller& culler) {
    return std::ranges::min(events_beside(query, event, culler), is_preferred);
}

}  // namespace graze::sweep
