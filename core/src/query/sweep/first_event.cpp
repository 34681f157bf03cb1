// Closed parts that start apart first touch at a point of both boundaries. Pieces that cross there did so a
// moment before, and pieces that overlap there also meet where one of them ends. So it is their first event.
#include "core/src/query/sweep/first_event.hpp"

#include "core/src/base/compiler.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/edge_slide.hpp"
#include "core/src/query/sweep/event_search.hpp"
#include "core/src/query/sweep/first_event_collector.hpp"
#include "core/src/query/sweep/open_parts.hpp"
#include "core/src/query/sweep/ordered_events.hpp"
#include "core/src/query/sweep/shortcut.hpp"
#include "core/src/query/sweep/tree_walk.hpp"
#include "core/src/query/sweep/union_normal.hpp"
#include "core/src/shape/regularized.hpp"

namespace graze::sweep {
namespace {

using intersect::may_have_spikes;

class AnyEvent final : public Collector {
public:
    AnyEvent() { takes_any = true; }

    void take(Event&& /*any*/) override { cutoff = -1; }
    bool found() const { return cutoff < 0; }
};

/// A buffer meets only the regularized edges of an open polygon. False if there are none.
bool regularize(PartOperand& operand) {
    const shape::Part* closure = shape::regularized(*operand.part);
    if (closure != operand.part) operand.original = std::exchange(operand.part, closure);
    return closure != nullptr;
}

class ShapeSweep {
public:
    /// `tried` is the shortcut of the whole shapes, if that was taken.
    ShapeSweep(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b, RunCuller& culler,
               Collector& collector, const Shortcut* tried = nullptr)
        : motion_(motion),
          a_(a),
          b_(b),
          fast_stage_(a.shape.fast_stage && b.shape.fast_stage),
          culler_(culler),
          collector_(collector),
          tried_(tried) {}

    GRAZE_NOINLINE void run() const {
        if (a_.shape.empty() || b_.shape.empty()) return;
        if (a_.shape.parts().size() > 1 || b_.shape.parts().size() > 1) return sweep_collections();
        if (earliest_hit(a_.shape.tree().root(), b_.shape.tree().root()) <= collector_.cutoff)
            sweep_parts(0, 0, tried_);
    }

private:
    double earliest_hit(const TreeWalk::Node& of_a, const TreeWalk::Node& of_b) const {
        if (!culler_.is_due() || !fast_stage_) return 0;
        return culler_.earliest(
            {Run{{.pose = &a_.pose}, &of_a, &a_.shape}, Run{{.pose = &b_.pose}, &of_b, &b_.shape}},
            Passing::without_a_hit, collector_.cutoff);
    }

    GRAZE_NOINLINE void sweep_collections() const {
        const Point origin = motion_.origin(b_.pose);
        const exact::ApproxPose pose_a = exact::approx_pose(a_.pose, origin);
        const exact::ApproxPose pose_b = exact::approx_pose(b_.pose, origin);
        const MotionCoordinates coordinates(motion_);
        const TreeWalk walk(coordinates, {&a_.shape.tree(), pose_a, exact::taxicab(pose_a.shift)},
                            {&b_.shape.tree(), pose_b, exact::taxicab(pose_b.shift)}, fast_stage_,
                            collector_.cutoff);
        const TreeWalk::Branches roots{
            {{&a_.shape.tree().root(), walk.span(0, BoundingCapsule::around(a_.shape.box))},
             {&b_.shape.tree().root(), walk.span(1, BoundingCapsule::around(b_.shape.box))}}};
        const auto refined = [&](const TreeWalk::Branches& pair) {
            return earliest_hit(*pair[0].node, *pair[1].node);
        };
        walk.for_each_leaf_pair(roots, refined, [&](const TreeWalk::Branches& leaves) {
            culler_.note_leaf_pairs();
            sweep_parts(leaves[0].node->begin, leaves[1].node->begin);
        });
    }

    void sweep_parts(std::size_t of_a, std::size_t of_b, const Shortcut* tried = nullptr) const {
        std::array<PartOperand, 2> operands{
            {{&a_.shape.parts()[of_a], &a_.pose}, {&b_.shape.parts()[of_b], &b_.pose}}};
        const bool is_buffered = operands[0].part->offset || operands[1].part->offset;
        if (is_buffered && !(regularize(operands[0]) && regularize(operands[1]))) return;
        const SweepQuery query(motion_, operands[0], operands[1]);
        if (!fast_stage_) return sweep_by_events(query, {});
        const Shortcut quick = tried != nullptr ? *tried : shortcut(query);
        if (quick.outcome.result != filter::FilterResult::unsure && !quick.starts_apart &&
            at_start(query, &intersect::PartPair::hit))
            return collector_.take(Event::start());
        if (quick.outcome.result == filter::FilterResult::hit) return take(query, quick);
        if (quick.outcome.result == filter::FilterResult::miss) return;
        ConvexCandidates candidates = convex_candidates(query);
        candidates.starts_apart |= quick.starts_apart;
        sweep_by_events(query, candidates);
    }

    void take(const SweepQuery& query, const Shortcut& hit) const {
        if (collector_.takes_any) return collector_.take(Event::start());
        if (hit.outcome.time - tolerance > collector_.cutoff) return;
        find_events(query, hit.pair.features(query), {.before = hit.pair.before}, collector_);
    }

    void sweep_by_events(const SweepQuery& query, const ConvexCandidates& candidates) const {
        const bool closed = !query.operands[0].is_open() && !query.operands[1].is_open();
        if (fast_stage_ && !motion_.swings && !(closed && candidates.starts_apart) &&
            slide_convex(query, closed, candidates))
            return;
        if (!candidates.starts_apart && at_start(query, &intersect::PartPair::hit))
            return collector_.take(Event::start());
        if (motion_.is_still()) return;
        if (closed) return sweep_closed(query, candidates, collector_);
        if (std::optional<Event> first = sweep_open(query, candidates)) collector_.take(std::move(*first));
    }

    /// False if it is no such slide. Convex parts that hit at all begin to when their closures first touch.
    GRAZE_NOINLINE bool slide_convex(const SweepQuery& query, bool closed,
                                     const ConvexCandidates& candidates) const {
        const std::optional<ConvexPart> a = ConvexPart::of(*query.operands[0].part);
        const std::optional<ConvexPart> b = ConvexPart::of(*query.operands[1].part);
        if (!a || !b) return !closed && (a || b) && slide_open(query, a ? 0 : 1, a ? *a : *b);
        const ConvexSlide slide(query, *a, *b);
        if (!slide.applies()) return false;
        if (!slide.ever_hit()) return true;
        if (collector_.takes_any || slide.closures_hit_at_start()) {
            collector_.take(Event::start());
        } else {
            sweep_closed(query, candidates, collector_);
        }
        return true;
    }

    /// The same where only one side is convex. A glance elsewhere may be preferred to an event that grazes.
    bool slide_open(const SweepQuery& query, unsigned side, const ConvexPart& core) const {
        FirstEventCollector collector(collector_.cutoff, fast_stage_);
        collector.takes_any = collector_.takes_any;
        if (!slide_on_edges(query, side, core, culler_, collector)) return false;
        if (std::optional<Event> first = std::move(collector).first())
            collector_.take(first->grazes ? preferred_beside(query, *first, culler_) : std::move(*first));
        return true;
    }

    void sweep_closed(const SweepQuery& query, const ConvexCandidates& candidates,
                      Collector& collector) const {
        if (candidates.complete) return search_events(query, candidates, collector);
        search_events(query, {.fast_stage = fast_stage_}, culler_, collector);
    }

    /// Most open parts do as their closures do. An event that balls were sure of is no graze, no tie and not
    /// the last moment, so one part goes on into the other.
    GRAZE_NOINLINE std::optional<Event> sweep_open(const SweepQuery& query,
                                                   const ConvexCandidates& candidates) const {
        std::array<PartOperand, 2> operands = query.operands;
        if (fast_stage_ && !query.is_buffered() && !(regularize(operands[0]) && regularize(operands[1])))
            return std::nullopt;
        const SweepQuery solid(motion_, operands[0], operands[1]);
        const bool apart =
            fast_stage_ && (candidates.starts_apart || !at_start(query, &intersect::PartPair::closures_hit));
        if (apart) {
            FirstEventCollector collector(collector_.cutoff, fast_stage_);
            sweep_closed(solid, candidates, collector);
            std::optional<Event> touch = std::move(collector).first();
            const auto [a, b] = query.operands;
            if (!touch || (touch->from_balls && !may_have_spikes(*a.part) && !may_have_spikes(*b.part)))
                return touch;
        }
        return first_of_open(query, solid,
                             {.fast_stage = fast_stage_,
                              .starts_apart = apart,
                              .takes_any = collector_.takes_any,
                              .cutoff = collector_.cutoff},
                             culler_);
    }

    bool at_start(const SweepQuery& query, bool (intersect::PartPair::*test)()) const {
        const exact::RelativePose relative(a_.pose, b_.pose, fast_stage_);
        intersect::PartPair pair(*a_.shape.kernels, relative, query.operands[0].given(),
                                 query.operands[1].given());
        return (pair.*test)();
    }

    const RelativeMotion& motion_;
    ShapeOperand a_;
    ShapeOperand b_;
    bool fast_stage_;
    RunCuller& culler_;
    Collector& collector_;
    const Shortcut* tried_;
};

std::optional<Event> earliest_event(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b,
                                    double cutoff, RunCuller& culler, const Shortcut* tried) {
    culler.forget_obstacle();
    if (a.shape.pieces > ConvexPart::most_corners) culler.note_leaf_pairs();
    FirstEventCollector collector(cutoff, a.shape.fast_stage && b.shape.fast_stage);
    ShapeSweep(motion, a, b, culler, collector, tried).run();
    return std::move(collector).first();
}

GRAZE_NOINLINE bool hit_by_events(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b,
                                  const Shortcut& tried) {
    AnyEvent any;
    RunCuller culler(motion, a.shape, a.pose);
    ShapeSweep(motion, a, b, culler, any, &tried).run();
    return any.found();
}

GRAZE_NOINLINE std::optional<Contact> contact_by_events(const RelativeMotion& motion, ShapeOperand a,
                                                        ShapeOperand b, const Shortcut& tried) {
    RunCuller culler(motion, a.shape, a.pose);
    const std::optional<Event> first = earliest_event(motion, a, b, 1, culler, &tried);
    if (!first) return std::nullopt;
    Contact contact = contact_of(*first);
    if (first->is_of_points()) {
        UnionNormal normal;
        normal.add(*first, a, b);
        contact.normal = normal.at(*first);
    }
    return contact;
}

}  // namespace

void search_shapes(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b, RunCuller& culler,
                   Collector& collector) {
    ShapeSweep(motion, a, b, culler, collector).run();
}

GRAZE_FLATTEN bool ever_hit(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    const Shortcut quick = shortcut(motion, a, b);
    if (quick.outcome.result == filter::FilterResult::unsure) return hit_by_events(motion, a, b, quick);
    return quick.outcome.result == filter::FilterResult::hit;
}

GRAZE_FLATTEN std::optional<Contact> first_contact(const RelativeMotion& motion, ShapeOperand a,
                                                   ShapeOperand b) {
    const Shortcut quick = shortcut(motion, a, b);
    if (quick.outcome.result == filter::FilterResult::miss) return std::nullopt;
    if (quick.outcome.result == filter::FilterResult::hit) return quick.outcome.contact(motion);
    return contact_by_events(motion, a, b, quick);
}

GRAZE_NOINLINE std::optional<Event> first_event(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b,
                                                double cutoff) {
    RunCuller culler(motion, a.shape, a.pose);
    return first_event(motion, a, b, cutoff, culler);
}

std::optional<Event> first_event(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b, double cutoff,
                                 RunCuller& culler) {
    return earliest_event(motion, a, b, cutoff, culler, nullptr);
}

}  // namespace graze::sweep
