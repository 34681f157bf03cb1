#include "core/src/world/slider.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <mutex>
#include <utility>

#include "core/src/query/sweep/first_event.hpp"
#include "core/src/world/lists.hpp"
#include "core/src/world/swept_volume.hpp"

namespace graze::world {
namespace {

constexpr std::size_t most_stretches = 64;

double area_of(const Box& box) { return (box.max.x - box.min.x) * (box.max.y - box.min.y); }

}  // namespace

std::span<const BodyContact> Slider::slide(std::span<const BodyMove> moves, BodyIndex& index) {
    apply_turns(moves);
    try {
        find_candidates(index);
        sweep_candidates();
    } catch (...) {
        for (std::size_t i = moves.size(); i-- > 0;) bodies_.pose(moves[i].body).turn = old_turns_[i];
        throw;
    }
    for (const BodyMove& move : moves) bodies_.pose(move.body) = move.pose;
    return contacts_;
}

/// Leaves the bodies as they are at the frame's first moment.
void Slider::apply_turns(std::span<const BodyMove> moves) {
    moving_.clear(std::numeric_limits<std::size_t>::max());
    resize(goals_, bodies_.slot_count());
    old_turns_.clear();
    for (const auto& [body, pose] : moves) {
        moving_.insert(slot_of(body));
        goals_[slot_of(body)] = pose.at;
        old_turns_.push_back(std::exchange(bodies_.pose(body).turn, pose.turn));
    }
    movers_.clear();
    for (const Slot slot : moving_.slots()) {
        if (!bodies_.is_solid(slot)) continue;
        const Body& body = bodies_.in(slot);
        movers_.push_back({bodies_.position(slot), body.box(),
                           exact::vec<double>(goals_[slot]) - exact::vec<double>(body.pose.at)});
    }
}

/// Only relative motion matters between movers. Subtracting the median displacement keeps the swept boxes
/// small when many bodies move together.
void Slider::discount_common_way() {
    const auto median = [&](double exact::Vec<double>::*axis) {
        resize(lengths_, movers_.size());
        std::ranges::transform(movers_, lengths_.begin(), [&](const Mover& mover) { return mover.by.*axis; });
        const auto middle = lengths_.begin() + std::ssize(lengths_) / 2;
        std::ranges::nth_element(lengths_, middle);
        return *middle;
    };
    const exact::Vec<double> common{median(&exact::Vec<double>::x), median(&exact::Vec<double>::y)};
    for (Mover& mover : movers_) {
        // What rounding took from the whole way may be large beside what is left of it.
        mover.start = exact::grown(mover.start, exact::taxicab(mover.by) * 0x1p-51);
        mover.by = mover.by - common;
    }
}

/// The box around a long way holds far more than the way meets. Cutting the frame into k stretches of time
/// runs the broadphase k times, on boxes that cover 1/k² as much.
std::size_t Slider::choose_stretches() const {
    Box all = movers_.front().start;
    double added = 0;
    for (const Mover& mover : movers_) {
        const Box whole = box_on_the_way(mover.start, mover.by, 0, 1);
        all = exact::merged(all, whole);
        added += area_of(whole) - area_of(mover.start);
    }
    const double best = std::sqrt(2 * added / area_of(all));
    const std::size_t least = tuning_.threshold(1, 3);
    return best > least ? static_cast<std::size_t>(std::min<double>(best, most_stretches)) : least;
}

void Slider::find_candidates(BodyIndex& index) {
    const auto start_over = [&] {
        candidates_.clear();
        sure_ = distinct_ = 0;
        may_repeat_ = false;
    };
    start_over();
    limit_ = pair_limit_.of_candidates(bodies_.solid().size(), contacts_.size(), tuning_);
    if (!pair_movers() || !pair_with_still(index)) {
        start_over();
        crowd_.load(bodies_, moving_, 0, goals_);
        pair_crowd({0, 1});
    }
    if (candidates_.size() > pair_limit_.most) drop_misses();
    if (may_repeat_) drop_repeats();
}

/// This and the next return false if the frame is crowded.
bool Slider::pair_movers() {
    if (movers_.size() < 2) return true;
    if (!finder_) finder_ = broadphase::make_finder(options_.strategy, tuning_, options_.parallel);
    discount_common_way();
    const std::size_t stretches = choose_stretches();
    may_repeat_ = stretches > 1;  // By rounding, two boxes may part for a stretch and meet again.
    resize(boxes_, movers_.size());
    resize(earlier_boxes_, movers_.size());
    for (std::size_t i = 0; i < stretches; ++i) {
        const double from = static_cast<double>(i) / stretches;
        const double to = static_cast<double>(i + 1) / stretches;
        std::ranges::transform(movers_, boxes_.begin(), [&](const Mover& mover) {
            return box_on_the_way(mover.start, mover.by, from, to);
        });
        const broadphase::Found found = finder_->pairs(boxes_, limit_);
        if (!found) return false;
        for (const auto [a, b] : *found) {
            const bool is_listed = i > 0 && exact::overlap(earlier_boxes_[a], earlier_boxes_[b]);
            if (!is_listed) propose({movers_[a].position, movers_[b].position});
        }
        std::swap(boxes_, earlier_boxes_);
    }
    return true;
}

bool Slider::pair_with_still(BodyIndex& index) {
    if (movers_.empty() || movers_.size() == bodies_.solid().size()) return true;
    index.update_without(moving_);
    std::size_t count = 0;
    for (const Mover& mover : movers_) {
        const Body& body = bodies_.solid()[mover.position];
        SweptVolume(body, sweep::RelativeMotion(way_of(body), {}))
            .for_each_body(index, 1, [&](std::uint32_t still) {
                propose({mover.position, still});
                ++count;
            });
        if (count > limit_) return false;
    }
    return true;
}

void Slider::pair_crowd(TimeInterval stretch) {
    const auto add = [this](BoxPair pair) { propose(pair); };
    if (crowd_.for_each_pair(stretch, std::cref(add))) return;
    may_repeat_ = true;
    const double quarter = stretch.length() / 4;
    for (const int i : {0, 1, 2, 3})
        pair_crowd({stretch.from + i * quarter, stretch.from + (i + 1) * quarter});
}

void Slider::propose(BoxPair pair) {
    if (bodies_.are_both_static(pair.first, pair.second)) return;
    candidates_.push_back(pair);
    if (candidates_.size() - sure_ > limit_) drop_misses();
}

/// Calls `test` with each candidate from `first` on that the filters allow, its bodies in order and their
/// relative motion. A candidate is struck out unless that returns true.
template <class Test>
void Slider::for_each_candidate(std::size_t first, const Test& test) {
    const std::span<BoxPair> pairs = std::span(candidates_).subspan(first);
    in_batches(workers_, pairs.size(), tuning_.threshold(512, 2), [&](std::size_t begin, std::size_t end) {
        for (BoxPair& pair : pairs.subspan(begin, end - begin)) {
            const Body* a = &bodies_.solid()[pair.first];
            const Body* b = &bodies_.solid()[pair.second];
            if (b->id < a->id) std::swap(a, b);
            const bool is_allowed = may_pair(a->filter, b->filter);
            exact::count(&exact::Counts::pair_tests, is_allowed ? 1 : 0);
            if (!is_allowed || !test(*a, *b, sweep::RelativeMotion(way_of(*a), way_of(*b))))
                pair.first = none;
        }
    });
}

/// Contacts take ten times the room, so they wait until the frame is known to be within the limit.
void Slider::drop_misses() {
    for_each_candidate(sure_, [&](const Body& a, const Body& b, const sweep::RelativeMotion& motion) {
        // The plain test is many times cheaper, and settles a pile.
        return intersect::shapes_hit(a.prepared(), {way_of(a).b, a.pose.turn}, b.prepared(),
                                     {way_of(b).b, b.pose.turn}) ||
               ever_hit(motion, {a.prepared(), a.pose}, {b.prepared(), b.pose});
    });
    const auto is_struck_out = [](BoxPair pair) { return pair.first == none; };
    candidates_.erase(std::remove_if(candidates_.begin() + static_cast<std::ptrdiff_t>(sure_),
                                     candidates_.end(), is_struck_out),
                      candidates_.end());
    if (may_repeat_ && candidates_.size() > std::min(2 * distinct_, pair_limit_.most)) drop_repeats();
    sure_ = candidates_.size();
    pair_limit_.check(sure_);
}

void Slider::drop_repeats() {
    exact::count_sort(candidates_.size());
    std::ranges::sort(candidates_);
    candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());
    distinct_ = candidates_.size();
}

void Slider::sweep_candidates() {
    contacts_.clear();
    std::mutex mutex;
    for_each_candidate(0, [&](const Body& a, const Body& b, const sweep::RelativeMotion& motion) {
        const std::optional<Contact> contact =
            first_contact(motion, {a.prepared(), a.pose}, {b.prepared(), b.pose});
        if (!contact) return false;
        const std::scoped_lock lock(mutex);
        contacts_.push_back({bodies_.values().attached({a.id, b.id}), *contact});
        return true;
    });
    std::ranges::sort(contacts_, {},
                      [](const BodyContact& each) { return std::pair(each.contact.time, each.bodies); });
}

Segment Slider::way_of(const Body& body) const {
    return {body.pose.at, moving_.has(slot_of(body.id)) ? goals_[slot_of(body.id)] : body.pose.at};
}

}  // namespace graze::world
