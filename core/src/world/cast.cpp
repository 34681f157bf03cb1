// A cast descends the world's index along the shape's path, the earlier box first, and leaves out whatever it
// would reach after the best contact so far. So its cost goes by what lies near the path, not by the number
// of bodies.
#include <map>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate_motion.hpp"
#include "core/src/query/contact/start_contact.hpp"
#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/free.hpp"
#include "core/src/query/sweep/run_culler.hpp"
#include "core/src/query/sweep/union_normal.hpp"
#include "core/src/world/neighbourhood.hpp"
#include "core/src/world/swept_volume.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {
namespace {

class WorldCast {
public:
    WorldCast(const detail::WorldState& state, const Shape& shape, const Pose& pose, const Motion& motion,
              Filter filter)
        : state_(state), motion_(checked_motion(motion)), asked_{shape, checked(pose), filter} {}

    std::optional<CastHit> first(BodyPredicate accepts) const {
        const Meetings met = meet(accepts, false);
        if (met.empty()) return std::nullopt;
        Shared shared;
        return hit_of(met.front(), met, shared);
    }

    void all(BodyPredicate accepts, std::vector<CastHit>& hits) const {
        const Meetings met = meet(accepts, true);
        hits.clear();
        for (auto begin = met.begin(); begin != met.end();) {
            const auto end = std::find_if(begin + 1, met.end(), [&](const Met& other) {
                return compare_moments(other.event, begin->event) != exact::Sign::zero;
            });
            Shared shared;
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
        const Meetings met = meet(accepts_once, false);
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
    struct Met {
        sweep::Event event;
        const world::Body* body;
    };

    /// What the bodies that are met at once have in common. Each is made on first use.
    struct Shared {
        std::optional<sweep::UnionNormal> normal;
        std::optional<Contact> start;
    };

    using Meetings = RecycledVector<Met>;

    static const Motion& checked_motion(const Motion& motion) {
        if (!is_valid(motion)) at_place("motion", [&] { validate(motion); });
        return motion;
    }

    static sweep::ShapeOperand operand(const world::PosedShape& posed) {
        return {posed.prepared(), posed.pose};
    }

    template <class Visit>
    void for_each_body(const sweep::RelativeMotion& way, const double& cutoff, BodyPredicate accepts,
                       const Visit& visit) const {
        if (asked_.prepared().empty()) return;
        world::SweptVolume(asked_, way)
            .for_each_body(state_.updated_index(), cutoff, [&](std::uint32_t position) {
                const world::Body& body = state_.bodies.solid()[position];
                if (!world::may_pair(asked_.filter, body.filter)) return;
                if (!accepts(body.id)) return rejected_.push_back(body.id);
                exact::count(&exact::Counts::pair_tests);
                visit(body);
            });
    }

    /// The bodies that it meets, in order: `all` of them, or those of the first moment.
    Meetings meet(BodyPredicate accepts, bool all) const {
        Meetings met;
        double cutoff = 1;
        sweep::RunCuller culler(motion_, asked_.prepared(), asked_.pose);
        for_each_body(motion_, cutoff, accepts, [&](const world::Body& body) {
            std::optional<sweep::Event> event =
                first_event(motion_, operand(asked_), operand(body), cutoff, culler);
            if (!event) return;
            if (!all) {
                const exact::Sign order =
                    met.empty() ? exact::Sign::zero : compare_moments(*event, met[0].event);
                if (order == exact::Sign::positive) return;
                if (order == exact::Sign::negative) met.clear();
                cutoff = std::min(cutoff, event->latest());
            }
            met.push_back({std::move(*event), &body});
        });
        const auto rank = [&](const Met& each) {
            return std::pair(state_.bodies.value(each.body->id), each.body->id);
        };
        std::ranges::sort(met, [&](const Met& a, const Met& b) {
            const exact::Sign order = all ? compare_moments(a.event, b.event) : exact::Sign::zero;
            return order != exact::Sign::zero ? order == exact::Sign::negative : rank(a) < rank(b);
        });
        return met;
    }

    /// Of one of the bodies that are met at once.
    CastHit hit_of(const Met& met, std::span<const Met> at_once, Shared& shared) const {
        if (met.event.is_start()) {
            if (!shared.start) shared.start = start_contact(at_once);
            return {met.body->id, *shared.start};
        }
        CastHit hit{met.body->id, contact_of(met.event)};
        if (!met.event.is_of_points()) return hit;
        if (!shared.normal) {
            shared.normal.emplace();
            for (const Met& each : at_once) add_to(*shared.normal, each);
        }
        hit.contact.normal = shared.normal->at(met.event);
        return hit;
    }

    /// With the bodies that are touched at its point. They lie on the path, so `accepts` has been asked.
    void add_to(sweep::UnionNormal& normal, const Met& met) const {
        normal.add(met.event, operand(asked_), operand(*met.body));
        if (!met.event.is_of_points()) return;
        state_.updated_index().for_each_near(box_at(met.event, 1), [&](std::uint32_t position) {
            const world::Body& body = state_.bodies.solid()[position];
            if (&body != met.body && world::may_pair(asked_.filter, body.filter) &&
                std::ranges::find(rejected_, body.id) == rejected_.end())
                normal.add_touched(met.event, operand(asked_), operand(body));
        });
    }

    Contact start_contact(std::span<const Met> at_once) const {
        RecycledVector<contact::Operand> obstacles;
        for (const Met& each : at_once) obstacles.push_back(world::operand_of(*each.body));
        return contact::start_contact(world::operand_of(asked_), obstacles);
    }

    const detail::WorldState& state_;
    sweep::RelativeMotion motion_;
    world::PosedShape asked_;
    mutable RecycledVector<BodyId> rejected_;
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
