// A cast descends the world's index along the shape's path, the earlier box first, and leaves out whatever it
// would reach after the best contact so far. So its cost goes by what lies near the path, not by the number
// of bodies.
#include <algorithm>
#include <map>
#include <tuple>

#include "core/src/base/compiler.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate_motion.hpp"
#include "core/src/query/contact/start_contact.hpp"
#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/free.hpp"
#include "core/src/query/sweep/run_culler.hpp"
#include "core/src/query/sweep/shortcut.hpp"
#include "core/src/query/sweep/union_normal.hpp"
#include "core/src/world/neighbourhood.hpp"
#include "core/src/world/query_kernels.hpp"
#include "core/src/world/swept_volume.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {
namespace {

sweep::ShapeOperand operand(const world::PosedShape& posed) { return {posed.prepared(), posed.pose}; }

struct BodyEvent {
    sweep::Event event;
    const world::Body* body;
};

using BodyEvents = RecycledVector<BodyEvent>;

/// Solves the first events of a cast's bodies, and keeps `all` of them, or those of the first moment.
class MeetingSolver {
public:
    MeetingSolver(const sweep::RelativeMotion& motion, const world::PosedShape& asked, bool all)
        : motion_(motion), asked_(asked), all_(all) {}

    GRAZE_NOINLINE void solve(const world::Body& body) {
        if (!culler_) culler_.emplace(motion_, asked_.prepared(), asked_.pose);
        std::optional<sweep::Event> event =
            first_event(motion_, operand(asked_), operand(body), cutoff, *culler_);
        if (event) take(std::move(*event), body);
    }

    GRAZE_NOINLINE void start_in(const world::Body& body) { take(sweep::Event::start(), body); }

    BodyEvents met;
    double cutoff = 1;  ///< Nothing after this share of the motion need be found.

private:
    void take(sweep::Event&& event, const world::Body& body) {
        if (!all_) {
            const exact::Sign order = met.empty() ? exact::Sign::zero : compare_moments(event, met[0].event);
            if (order == exact::Sign::positive) return;
            if (order == exact::Sign::negative) met.clear();
            cutoff = std::min(cutoff, event.latest());
        }
        met.push_back({std::move(event), &body});
    }

    const sweep::RelativeMotion& motion_;
    const world::PosedShape& asked_;
    bool all_;
    std::optional<sweep::RunCuller> culler_;
};

/// Most rays cross one edge well before any other, and plain doubles prove it. Those give the contact that
/// its event would be rounded to, so only the bodies that they leave in doubt go to the solver.
class RaySearch {
public:
    static bool serves(const sweep::RelativeMotion& motion, const detail::PreparedShape& shape) {
        return shape.fast_stage && shape.form.is<filter::PointForm>() && !motion.swings &&
               exact::taxicab(motion.by) >= world::RayPath::least_length;
    }

    RaySearch(const sweep::RelativeMotion& motion, const world::PosedShape& asked, MeetingSolver& solver)
        : motion_(motion), asked_(asked), solver_(solver) {}

    /// False if it has left the answer with the solver.
    bool run(const detail::WorldState& state, BodyPredicate accepts) {
        const detail::PreparedShape& point = asked_.prepared();
        const world::RayPath ray{asked_.pose.at, turned(point.form.anchor, exact::rotor_of(asked_.pose.turn)),
                                 point.reach, motion_.by, asked_.filter};
        trace_ray(ray, state.updated_index(), state.bodies, solver_.cutoff,
                  [&](const world::RayCandidate& next) {
                      if (accepts(next.body.id)) test(next);
                      return true;
                  });
        if (solver_.met.empty()) return crossed_ != nullptr;
        hand_over_crossing();
        return false;
    }

    /// Filled in place: copying it would wait for the bytes just written.
    GRAZE_FLATTEN std::optional<CastHit> hit() const {
        std::optional<CastHit> result(std::in_place);
        result->body = crossed_->id;
        const std::optional<Contact> contact = crossing_.contact(motion_);
        result->contact.time = contact->time;
        result->contact.point = *contact->point;
        result->contact.normal = *contact->normal;
        return result;
    }

private:
    void test(const world::RayCandidate& candidate) {
        using Kind = world::RayCandidate::Kind;
        exact::count(&exact::Counts::pair_tests);
        const world::Body& body = candidate.body;
        if (candidate.kind == Kind::hull) return cross(body, candidate.edge);
        if (candidate.kind == Kind::holds_start) return solver_.start_in(body);
        take(body, shortcut(motion_, operand(asked_), operand(body)).outcome);
    }

    /// A point that crosses an edge of a convex polygon from outside has not met it before.
    GRAZE_FLATTEN void cross(const world::Body& body, std::uint32_t edge) {
        const sweep::Hulls hulls(asked_.prepared().form, body.prepared().form);
        const sweep::SweepFrame frame(motion_, asked_.pose, asked_.prepared().reach, body.pose,
                                      body.prepared().reach);
        take(body, crossing_of(frame, hulls, {.other = edge, .before = sweep::outside_of(hulls[1])}).slid());
    }

    void take(const world::Body& body, const sweep::FilteredSweep& outcome) {
        if (outcome.result == filter::FilterResult::unsure) return solver_.solve(body);
        if (outcome.result == filter::FilterResult::miss || !is_in_time(outcome)) return;
        if (outcome.time == 0) return solver_.start_in(body);
        solver_.cutoff = std::min(solver_.cutoff, outcome.time + 2 * sweep::tolerance);
        hand_over_crossing();
        crossed_ = &body;
        crossing_ = outcome;
    }

    void hand_over_crossing() {
        if (crossed_ != nullptr && is_in_time(crossing_)) solver_.solve(*crossed_);
    }

    /// Twice the tolerance leaves room for rounding.
    bool is_in_time(const sweep::FilteredSweep& outcome) const {
        return outcome.time - 2 * sweep::tolerance <= solver_.cutoff;
    }

    const sweep::RelativeMotion& motion_;
    const world::PosedShape& asked_;
    MeetingSolver& solver_;
    const world::Body* crossed_ = nullptr;  ///< The one body whose crossing the solver does not know.
    sweep::FilteredSweep crossing_;
};

class WorldCast {
public:
    WorldCast(const detail::WorldState& state, const Shape& shape, const Pose& pose, const Motion& motion,
              Filter filter)
        : state_(state), motion_(checked_motion(motion)), asked_{shape, checked(pose), filter} {}

    std::optional<CastHit> first(BodyPredicate accepts) const {
        MeetingSolver solver(motion_, asked_, false);
        if (RaySearch::serves(motion_, asked_.prepared())) {
            RaySearch ray(motion_, asked_, solver);
            if (ray.run(state_, [&](BodyId body) { return ask(accepts, body); })) return ray.hit();
        } else {
            solve_each(solver, accepts);
        }
        if (solver.met.empty()) return std::nullopt;
        const BodyEvents met = in_order(std::move(solver.met), false);
        std::ranges::sort(rejected_);
        CommonContact shared;
        return hit_of(met.front(), met, shared);
    }

    void all(BodyPredicate accepts, std::vector<CastHit>& hits) const {
        const BodyEvents met = meet(accepts, true);
        std::ranges::sort(rejected_);
        hits.clear();
        for (auto begin = met.begin(); begin != met.end();) {
            const auto end = std::find_if(begin + 1, met.end(), [&](const BodyEvent& other) {
                return compare_moments(other.event, begin->event) != exact::Sign::zero;
            });
            CommonContact shared;
            for (const std::span at_once(begin, end); begin != end; ++begin)
                hits.push_back(hit_of(*begin, at_once, shared));
        }
    }

    std::optional<Point> free_position(BodyPredicate accepts) const {
        RecycledMap<std::map, BodyId, bool, std::less<>> answers;
        const auto accepts_once = [&](BodyId body) {
            const auto [place, is_new] = answers.try_emplace(body);
            if (is_new) place->second = accepts(body);
            return place->second;
        };
        const BodyEvents met = meet(accepts_once, false);
        if (met.empty()) return std::nullopt;
        return sweep::free_position(asked_.pose.at, met.front().event, [&](Point to) {
            const sweep::RelativeMotion way({asked_.pose.at, to}, {});
            double cutoff = 1;
            for_each_body(way, cutoff, accepts_once, [&](const world::Body& body) {
                if (ever_hit(way, operand(asked_), operand(body))) cutoff = -1;
            });
            return cutoff < 0;
        });
    }

private:
    /// What the bodies that are met at once have in common. Each is made on first use.
    struct CommonContact {
        std::optional<sweep::UnionNormal> normal;
        std::optional<Contact> start;
    };

    static const Motion& checked_motion(const Motion& motion) {
        if (!is_valid(motion)) at_place("motion", [&] { validate(motion); });
        return motion;
    }

    bool ask(BodyPredicate accepts, BodyId body) const {
        if (accepts(body)) return true;
        rejected_.push_back(body);
        return false;
    }

    template <class Visit>
    void for_each_body(const sweep::RelativeMotion& way, const double& cutoff, BodyPredicate accepts,
                       const Visit& visit) const {
        if (asked_.prepared().empty()) return;
        world::SweptVolume(asked_, way)
            .for_each_body(state_.updated_index(), cutoff, [&](std::uint32_t position) {
                const world::Body& body = state_.bodies.solid()[position];
                if (!world::may_pair(asked_.filter, body.filter) || !ask(accepts, body.id)) return;
                exact::count(&exact::Counts::pair_tests);
                visit(body);
            });
    }

    /// The bodies that it meets, in order: `all` of them, or those of the first moment.
    BodyEvents meet(BodyPredicate accepts, bool all) const {
        MeetingSolver solver(motion_, asked_, all);
        solve_each(solver, accepts);
        return in_order(std::move(solver.met), all);
    }

    void solve_each(MeetingSolver& solver, BodyPredicate accepts) const {
        for_each_body(motion_, solver.cutoff, accepts, [&](const world::Body& body) { solver.solve(body); });
    }

    BodyEvents in_order(BodyEvents met, bool all) const {
        const auto rank = [&](const BodyEvent& each) {
            return std::pair(state_.bodies.value(each.body->id), each.body->id);
        };
        std::ranges::sort(met, [&](const BodyEvent& a, const BodyEvent& b) {
            const exact::Sign order = all ? compare_moments(a.event, b.event) : exact::Sign::zero;
            return order != exact::Sign::zero ? order == exact::Sign::negative : rank(a) < rank(b);
        });
        return met;
    }

    /// Of one of the bodies that are met at once.
    CastHit hit_of(const BodyEvent& met, std::span<const BodyEvent> at_once, CommonContact& shared) const {
        if (met.event.is_start()) {
            if (!shared.start) shared.start = start_contact(at_once);
            return {met.body->id, *shared.start};
        }
        CastHit hit{met.body->id, contact_of(met.event)};
        if (!met.event.is_of_points()) return hit;
        if (!shared.normal) shared.normal = normal_of(at_once);
        hit.contact.normal = shared.normal->at(met.event);
        return hit;
    }

    sweep::UnionNormal normal_of(std::span<const BodyEvent> at_once) const {
        using Corner = std::tuple<const shape::Part*, sweep::Feature::Kind, std::uint32_t>;
        RecycledMap<std::map, Corner, int, std::less<>> searches;
        sweep::UnionNormal normal;
        for (const BodyEvent& met : at_once) {
            normal.add(met.event, operand(asked_), operand(*met.body));
            const sweep::Feature& own = met.event.features[0];
            // Two searches at one corner find all, since each leaves out only its own body.
            if (met.event.is_of_points() &&
                ++searches[{met.event.operands[0].part, own.kind, own.index}] <= 2)
                add_touched(normal, met);
        }
        return normal;
    }

    /// The bodies that are touched at its point. They lie on the path, so `accepts` has been asked.
    void add_touched(sweep::UnionNormal& normal, const BodyEvent& met) const {
        state_.updated_index().for_each_near(box_at(met.event, 1), [&](std::uint32_t position) {
            const world::Body& body = state_.bodies.solid()[position];
            exact::count_steps(4);
            if (&body != met.body && world::may_pair(asked_.filter, body.filter) &&
                !std::ranges::binary_search(rejected_, body.id))
                normal.add_touched(met.event, operand(asked_), operand(body));
        });
    }

    Contact start_contact(std::span<const BodyEvent> at_once) const {
        RecycledVector<contact::Operand> obstacles;
        for (const BodyEvent& each : at_once) obstacles.push_back(world::operand_of(*each.body));
        return contact::start_contact(world::operand_of(asked_), obstacles);
    }

    const detail::WorldState& state_;
    sweep::RelativeMotion motion_;
    world::PosedShape asked_;
    mutable RecycledVector<BodyId> rejected_;  ///< Sorted once the search has ended.
};

}  // namespace

std::optional<CastHit> World::cast(const Shape& shape, const Pose& pose, const Motion& motion, Filter filter,
                                   BodyPredicate accepts) const {
    return in_default_float_mode(
        [&] { return WorldCast(*state_, shape, pose, motion, filter).first(accepts); });
}

void World::cast_all(const Shape& shape, const Pose& pose, const Motion& motion, std::vector<CastHit>& hits,
                     Filter filter, BodyPredicate accepts) const {
    in_default_float_mode([&] { WorldCast(*state_, shape, pose, motion, filter).all(accepts, hits); });
}

std::optional<Point> World::free_position(const Shape& shape, const Pose& pose, const Slide& slide,
                                          Filter filter, BodyPredicate accepts) const {
    return in_default_float_mode(
        [&] { return WorldCast(*state_, shape, pose, slide, filter).free_position(accepts); });
}

}  // namespace graze
