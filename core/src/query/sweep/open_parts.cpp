// Open parts may touch without hitting, so their events are taken in order. Between two, a test at one moment
// decides. At an event, a hit that lasts just that instant has its common points alone on both boundaries,
// since pieces that overlap would be inside a part a moment sooner or later. So the event's own point tells.
// Only the last moment has no "later", and gets a test of its own.
#include "core/src/query/sweep/open_parts.hpp"

#include "core/src/query/sweep/ordered_events.hpp"
#include "core/src/query/sweep/snapshot.hpp"
#include "core/src/shape/regularized.hpp"

namespace graze::sweep {
namespace {

bool leaves_out_glances(const SweepQuery& query, OpenOptions options) {
    return options.fast_stage && (query.operands[0].is_wholly_open() || query.operands[1].is_wholly_open());
}

/// Needles do not glance, but whole parts may still pass. A test between two events costs as much as
/// measuring several leaves.
bool never_hit(const SweepQuery& query, std::size_t meetings, RunCuller& culler) {
    culler.note_leaf_pairs(4 * meetings);
    const Runs parts{Run{query.operands[0]}, Run{query.operands[1]}};
    return culler.is_due() && culler.earliest(parts, Passing::without_a_hit, 1, 16 + 4 * meetings) > 1;
}

std::optional<Event> first_in_order(const SweepQuery& query, OpenOptions options, RunCuller& culler) {
    OrderedEvents events(
        query,
        {.fast_stage = options.fast_stage, .closed = false, .glances = !leaves_out_glances(query, options)},
        culler);
    const Vec<Real> end{Real(query.motion.end.x), Real(query.motion.end.y)};
    const auto hit_after = [&](const Moment& last, const std::optional<Moment>& next) {
        if (last.event.is_start() && options.starts_apart) return false;
        return hit_between(query, last.event.exact_time_vector(),
                           next ? next->event.exact_time_vector() : end, options.fast_stage,
                           options.fast_stage ? last.meetings : Meetings());
    };
    for (Moment last{Event::start(), {}};;) {
        std::optional<Moment> next = events.next();
        if (options.fast_stage && never_hit(query, next ? next->meetings.size() : 0, culler))
            return std::nullopt;
        if (hit_after(last, next)) return last.event;
        if (!next || next->event.earliest() > options.cutoff) return std::nullopt;
        if (next->event.is_hit()) return next->event;
        if (sign(cross(next->event.exact_time_vector(), end)) == Sign::zero)
            return hit_at(query, end, options.fast_stage) ? std::optional(next->event) : std::nullopt;
        last = std::move(*next);
    }
}

/// An open polygon lacks only *slits* of its regularized interior: stretches that an even number of its edges
/// cover, and rings that are points. So both are first hit at one moment, unless a needle can stay in a slit,
/// which must then lie along a slide or pass through the pivot.
bool may_stay_in_a_slit(const SweepQuery& query, unsigned side, RunCuller& culler) {
    const PartOperand& other = query.operands[1 - side];
    if (other.is_open() || !culler.exactly(1 - side, Run{other}).needle) return false;
    const ExactRange& edges =
        culler.exactly(side, Run{query.operands[side], &root_of(query.primitive(side))});
    return query.motion.swings ? sign(edges.least.over) == Sign::zero : edges.level;
}

}  // namespace

std::optional<Event> first_of_open(const SweepQuery& query, const SweepQuery& solid, OpenOptions options,
                                   RunCuller& culler) {
    if (!options.fast_stage) return first_in_order(query, options, culler);
    // It begins to hit when the given part does, and has no edges on one another but those that it needs.
    const auto simplest = [&](unsigned side) {
        const PartOperand& given = query.operands[side];
        const bool has_slits = solid.operands[side].part != given.part;
        const bool is_solid = given.is_open() && !(has_slits && may_stay_in_a_slit(query, side, culler));
        return is_solid || query.is_buffered() ? solid.operands[side]
                                               : PartOperand{&shape::merged(*given.part), given.pose};
    };
    const SweepQuery simple(query.motion, simplest(0), simplest(1));
    std::optional<Event> first = first_in_order(simple, options, culler);
    const bool saw_all = !leaves_out_glances(query, options) &&
                         simple.operands[0].part == query.operands[0].part &&
                         simple.operands[1].part == query.operands[1].part;
    if (saw_all || options.takes_any || !first || first->is_start()) return first;
    return preferred_beside(query, *first, culler);
}

}  // namespace graze::sweep
