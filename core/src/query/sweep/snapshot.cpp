#include "core/src/query/sweep/snapshot.hpp"

#include <set>

#include "core/src/base/recycling.hpp"
#include "core/src/numeric/rounded_transform.hpp"
#include "core/src/query/intersect/boundary.hpp"
#include "core/src/query/intersect/open.hpp"
#include "core/src/query/intersect/point_segment.hpp"
#include "core/src/query/sweep/self_crossings.hpp"

namespace graze::sweep {
namespace {

using exact::Sign;
using exact::Transform;
using intersect::Boundary;

/// Stretched by a power of two, to a length of about 1.
Vec<Real> normalized(const Vec<Real>& time_vector) {
    return time_vector * Real(ExtendedDouble(1, -std::max(time_vector.x.estimate().exponent(),
                                                          time_vector.y.estimate().exponent())));
}

/// A time vector without roots, strictly between two others. Each round adds 40 bits or more to a guess at
/// their sum.
Vec<Real> moment_between(const Vec<Real>& after, const Vec<Real>& before) {
    if (sign(cross(after, before)) == Sign::zero) return {Real(), Real(1.0)};  // The two ends of a full turn.
    const Vec<Real> middle = normalized(after) + normalized(before);
    Vec<Real> guess;
    do {
        const Vec<Real> rest = middle - guess;
        guess = guess + Vec<Real>{Real(rest.x.estimate()), Real(rest.y.estimate())};
    } while (sign(cross(after, guess)) != Sign::positive || sign(cross(guess, before)) != Sign::positive);
    return guess;
}

Transform<Real> motion_until(const RelativeMotion& motion, const Vec<Real>& time_vector) {
    const FrameMotion<Real> path{motion.swings, motion.clockwise, exact_slide(motion)};
    return {path.turn({Real(1.0), Real()}, time_vector), path.carry({}, time_vector),
            path.weight(time_vector)};
}

exact::PartTransform part_transform_of(const Transform<Real>& transform) {
    const auto& [rotor, shift, scale] = transform;
    return exact::rounded_transform(
        {{rotor.x.dyadic(), rotor.y.dyadic()}, {shift.x.dyadic(), shift.y.dyadic()}, scale.dyadic()});
}

/// Two parts at one moment, each on a part transform that takes it all the way into the query's frame.
class Snapshot {
public:
    Snapshot(const SweepQuery& query, const Vec<Real>& time_vector, bool fast_stage, Meetings near)
        : query_(query),
          part_transforms_{
              part_transform_of(compose(motion_until(query.motion, time_vector), query.transforms()[0])),
              part_transform_of(query.transforms()[1])},
          relative_(unposed, unposed, fast_stage),
          frame_(relative_, part_frame(0), part_frame(1)) {
        for (const auto& [a, b] : near) places_.insert({edges_at(0, a), edges_at(1, b)});
        if (near.empty()) places_.emplace();
    }

    bool hit() const {
        const shape::Part& a = query_.operands[0].given();
        const shape::Part& b = query_.operands[1].given();
        if (query_.is_buffered()) return intersect::buffers_hit(frame_, a, b);
        if (is_disc_and_figure()) return intersect::hit_with_disc(frame_, a, b);
        return std::ranges::any_of(places_, [&](const EdgeSets& place) {
            return share_point(boundary(0, place), boundary(1, place));
        });
    }

    std::size_t self_crossing_moments() const {
        std::size_t most = 0;
        if (query_.is_buffered()) return most;
        for (const EdgeSets& place : places_)
            most = std::max(most, sweep::self_crossing_moments(boundary(0, place), boundary(1, place)));
        return most;
    }

private:
    static constexpr Pose unposed{};

    /// For each side, some edges of a polygon, or none for the whole part.
    using Edges = RecycledVector<std::uint32_t>;
    using EdgeSets = std::array<Edges, 2>;

    /// A polygon is cheaper to test at its few edges that matter.
    bool is_disc_and_figure() const {
        const auto is_polygon = [&](unsigned side) {
            return std::holds_alternative<shape::PreparedPolygon>(query_.primitive(side));
        };
        return relative_.fast_stage && !is_polygon(0) && !is_polygon(1) &&
               (intersect::is_disc(*query_.operands[0].part) || intersect::is_disc(*query_.operands[1].part));
    }

    /// At a corner, these are its own two and any other that passes through it.
    Edges edges_at(unsigned side, const Feature& feature) const {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&query_.primitive(side));
        if (polygon == nullptr) return {};
        if (feature.is_straight()) return {feature.index};
        const intersect::FramedPolygon framed{side_of(side), *polygon};
        const Box corner = exact::box_around(feature.a);
        const auto holds_corner = [&](std::uint32_t i) {
            if (!exact::overlap(intersect::edge_box(*polygon, i), corner)) return false;
            return polygon->points[i] == feature.a || polygon->points[i + 1] == feature.a ||
                   intersects(framed.vertex(feature.index), framed.edge(i));
        };
        Edges edges;
        polygon->edges.any_leaf(corner, [&](const shape::BoxTree::Node& leaf) {
            for (std::uint32_t i = leaf.begin; i < leaf.end; ++i) {
                if (holds_corner(i)) edges.push_back(i);
            }
            return false;
        });
        return edges;
    }

    Boundary boundary(unsigned side, const EdgeSets& place) const {
        return {side_of(side), query_.primitive(side), place[side]};
    }

    const exact::Side& side_of(unsigned side) const { return side == 0 ? frame_.first() : frame_.second(); }

    exact::PartFrame part_frame(unsigned side) const {
        return {&part_transforms_[side],
                query_.operands[side].part->reach + exact::taxicab(part_transforms_[side].approx.shift)};
    }

    const SweepQuery& query_;
    std::array<exact::PartTransform, 2> part_transforms_;
    exact::RelativePose relative_;
    exact::PairFrame frame_;
    std::set<EdgeSets, std::less<>, Recycling<EdgeSets>> places_;
};

}  // namespace

bool hit_at(const SweepQuery& query, const Vec<Real>& time_vector, bool fast_stage) {
    return Snapshot(query, time_vector, fast_stage, {}).hit();
}

/// One moment speaks for all, unless it catches a piece at a self-crossing.
bool hit_between(const SweepQuery& query, const Vec<Real>& after, const Vec<Real>& before, bool fast_stage,
                 Meetings near) {
    Vec<Real> moment = moment_between(after, before);
    const Snapshot first(query, moment, fast_stage, near);
    if (first.hit()) return true;
    for (std::size_t left = first.self_crossing_moments(); left > 0; --left) {
        moment = moment_between(after, moment);
        if (Snapshot(query, moment, fast_stage, near).hit()) return true;
    }
    return false;
}

}  // namespace graze::sweep
