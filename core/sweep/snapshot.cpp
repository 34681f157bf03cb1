#include "core/sweep/snapshot.hpp"

#include "core/narrow/edges.hpp"
#include "core/narrow/open.hpp"

namespace graze::sweep {
namespace {

using exact::Sign;
using exact::Transform;

/// Stretched by a power of two, to a length of about 1.
Vec<Real> tamed(const Vec<Real>& clock) {
    return clock * Real(Wide(1, -std::max(clock.x.estimate().exponent(), clock.y.estimate().exponent())));
}

/// A clock without roots, strictly between two others. Each round adds 40 bits or more to a guess at their
/// sum.
Vec<Real> moment_between(const Vec<Real>& after, const Vec<Real>& before) {
    if (sign(cross(after, before)) == Sign::zero) return {Real(), Real(1.0)};  // The two ends of a full turn.
    const Vec<Real> middle = tamed(after) + tamed(before);
    Vec<Real> guess;
    do {
        const Vec<Real> rest = middle - guess;
        guess = guess + Vec<Real>{Real(rest.x.estimate()), Real(rest.y.estimate())};
    } while (sign(cross(after, guess)) != Sign::positive || sign(cross(guess, before)) != Sign::positive);
    return guess;
}

Transform<Real> motion_until(const Course& course, const Vec<Real>& clock) {
    const Path<Real> path{course.swings, course.clockwise, exact_slide(course)};
    return {path.turn({Real(1.0), Real()}, clock), path.carry({}, clock), path.weight(clock)};
}

exact::Mount mount_of(const Transform<Real>& transform) {
    const Vec<exact::Exact> rotor{transform.rotor.x.dyadic(), transform.rotor.y.dyadic()};
    const Vec<exact::Exact> shift{transform.shift.x.dyadic(), transform.shift.y.dyadic()};
    const exact::Exact scale = transform.scale.dyadic();
    const auto bounded = [&](const Real& number) {
        const double value = quotient(number.dyadic(), scale);
        const bool is_exact = sign(Real(value) * transform.scale - number) == Sign::zero;
        return exact::Bounded(value, is_exact ? 0 : std::abs(value) * 0x1p-50 + 0x1p-1070);
    };
    return {.rough = {{quotient(rotor.x, scale), quotient(rotor.y, scale)},
                      {quotient(shift.x, scale), quotient(shift.y, scale)}},
            .bounded = {{bounded(transform.rotor.x), bounded(transform.rotor.y)},
                        {bounded(transform.shift.x), bounded(transform.shift.y)}},
            .exact = {rotor, shift, scale}};
}

/// Two parts at one moment, each on a mount that takes it all the way into the encounter's frame.
class Snapshot {
public:
    Snapshot(const Encounter& encounter, const Vec<Real>& clock, bool fast_stage)
        : encounter_(encounter),
          mounts_{mount_of(compose(motion_until(encounter.course, clock), encounter.transforms()[0])),
                  mount_of(encounter.transforms()[1])},
          relation_(unposed, unposed, fast_stage),
          frame_(relation_, seat(0), seat(1)) {}

    bool hit() const { return narrow::share_point(frame_, encounter_.primitive(0), encounter_.primitive(1)); }

    /// Of the edges of an open polygon near the other part, the most that one is crossed by others of its
    /// own.
    std::size_t self_crossings(unsigned side) const {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&encounter_.primitive(side));
        if (polygon == nullptr || !polygon->open) return 0;
        const narrow::FramedPolygon framed{side_of(side), *polygon};
        const auto box_of_other = [&](const auto& kind) {
            return narrow::rough_box(narrow::framed(side_of(1 - side), kind));
        };
        std::size_t most = 0;
        any_edge_near(framed, std::visit(box_of_other, encounter_.primitive(1 - side)),
                      [&](const auto& edge) {
                          most = std::max(most, crossings(framed, edge));
                          return false;
                      });
        return most;
    }

private:
    static constexpr Pose unposed{};

    static std::size_t crossings(const narrow::FramedPolygon& polygon, const narrow::FramedSegment& edge) {
        const auto parts = [](const narrow::FramedSegment& line, const narrow::FramedSegment& ends) {
            return side(line.a, line.b, ends.a) * side(line.a, line.b, ends.b) == Sign::negative;
        };
        const auto is_end = [&](Point point) { return point == edge.a.source || point == edge.b.source; };
        std::size_t count = 0;
        any_edge_near(polygon, rough_box(edge), [&](const narrow::FramedSegment& other) {
            if (!is_end(other.a.source) && !is_end(other.b.source) && parts(edge, other) &&
                parts(other, edge))
                ++count;
            return false;
        });
        return count;
    }

    const exact::Side& side_of(unsigned side) const { return side == 0 ? frame_.first() : frame_.second(); }

    exact::Seat seat(unsigned side) const {
        return {&mounts_[side],
                encounter_.parties[side].part->reach + exact::taxicab(mounts_[side].rough.shift)};
    }

    const Encounter& encounter_;
    std::array<exact::Mount, 2> mounts_;
    exact::Relation relation_;
    exact::Frame frame_;
};

}  // namespace

bool hit_at(const Encounter& encounter, const Vec<Real>& clock, bool fast_stage) {
    return Snapshot(encounter, clock, fast_stage).hit();
}

/// One moment speaks for all, unless an open polygon crosses itself. A piece that cuts one of its edges is a
/// hit, save for an instant when it does so just where another edge crosses. It passes each such point at
/// most twice, so one moment more than that is enough.
bool hit_between(const Encounter& encounter, const Vec<Real>& after, const Vec<Real>& before,
                 bool fast_stage) {
    Vec<Real> moment = moment_between(after, before);
    const Snapshot first(encounter, moment, fast_stage);
    if (first.hit()) return true;
    for (std::size_t left = 2 * (first.self_crossings(0) + first.self_crossings(1)); left > 0; --left) {
        moment = moment_between(after, moment);
        if (hit_at(encounter, moment, fast_stage)) return true;
    }
    return false;
}

}  // namespace graze::sweep
