#include "oracle/compare/contact/walk_checks.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/contact/pair_checks.hpp"
#include "oracle/compare/contact/walk_path.hpp"
#include "oracle/compare/contact/way_out.hpp"
#include "oracle/compare/judge/boundary.hpp"
#include "oracle/compare/judge/placement.hpp"

namespace graze::oracle {
namespace {

/// A way that is this many errors long is clearly one.
constexpr double clear_errors = 100;

/// Whether the shape slides by this vector without a hit, with the tolerance to spare.
bool slides_freely(const Placed& shape, Vec by, const Placed& obstacles, double tolerance) {
    const Placed mover = tolerance > 0 ? kept_clear(shape, {tolerance}) : shape;
    return !cgal_hits({mover, obstacles, Slide{nearest_point(by)}});
}

/// Whether it ends with only ulps to spare on both sides of a heading.
bool is_held_sideways(const Walk& walk, Vec heading, double error) {
    const Real ulps = std::max<Real>(length(vec(walk.end)), std::numeric_limits<double>::min()) * 0x1p-50L;
    const Vec aside = left_of(heading) * (error * 0x1p-18L + ulps);
    const Placed arrived = placed_at(walk.shape, walk.end);
    return !slides_freely(arrived, aside, walk.obstacles, 0) &&
           !slides_freely(arrived, -aside, walk.obstacles, 0);
}

/// Checks a contact, and adds it to the walk if it has both its point and its normal.
void add_checked(const WalkAnswer::Met& met, const Placed* body, const EscapeAnswer& escape, Walk& walk,
                 Verifier& verifier) {
    if (body == nullptr) object("wrong-walk-contact", fmt::format("it cannot meet shape {}", met.index));
    verifier.expect_given(met.point && met.normal, "point or normal of a contact");
    if (met.point && verifier.is_off(claimed(*met.point), *body, verifier.result.error))
        object("wrong-walk-contact",
               fmt::format("the point {} is not on shape {}", shown(vec(*met.point)), met.index));
    if (!met.point || !met.normal) return;
    const Vec normal = unit(claimed(*met.normal, verifier.result.tolerance));
    if (escape.normal && length(normal - vec(*escape.normal)) < 1e-6L)
        return walk.contacts.push_back({std::nullopt, normal});
    try {
        check_normal_at(vec(*met.point), normal, {*met.point}, walk.obstacles, verifier, walk.by);
    } catch (const Objection&) {
        // A closed point on an open wall does stop a shape that has no room to step over it.
        if (!is_held_sideways(walk, normal, verifier.result.error)) throw;
        verifier.result.is_undecided = true;
    }
    walk.contacts.push_back({vec(*met.point), normal});
}

/// Whether the end of a straight way, or a place near it, is a free `at`. In a tight fit none may be.
bool can_end_at(Vec at, const Walk& walk, double error) {
    const Placed arrived = placed_at(walk.shape, nearest_point(at));
    return ask_cgal(PairCase{arrived, walk.obstacles}) == false ||
           find_way_out(arrived, walk.obstacles, error / 2, error / 8).shift;
}

/// In a slanted passage with less than an ulp to spare, a free double is luck. An upright one is full of
/// them.
bool has_doubles_near(Vec at, const Walk& walk, double error) {
    const auto is_upright = [](const Walk::Met& met) {
        return met.normal.real() == 0 || met.normal.imag() == 0;
    };
    if (std::ranges::any_of(walk.contacts, is_upright) || walk.contacts.empty())
        return can_end_at(at, walk, error);
    const double few_ulps = error * 0x1p-18;
    return find_way_out(placed_at(walk.shape, nearest_point(at)), walk.obstacles, error / 2, few_ulps)
        .shift.has_value();
}

/// Whether it is held sideways, and a side may be slanted. The room beyond a thin wall, which
/// `has_doubles_near` finds, is then of no use.
bool is_wedged(const Walk& walk, Vec heading, double error) {
    const auto is_slanted = [](const BoundaryPiece& piece) {
        const Vec along = piece.curve.end - piece.curve.start;
        return piece.curve.is_arc() || (along.real() != 0 && along.imag() != 0);
    };
    return std::ranges::any_of(boundary_of(walk.obstacles), is_slanted) &&
           is_held_sideways(walk, heading, error);
}

/// A walk loses only parts that point into its contacts. This is what it lost besides.
Vec unexplained_loss(const Walk& walk) {
    const Vec lost = walk.by - walk.moved();
    Vec least = lost;
    for (const Walk::Met& first : walk.contacts) {
        const Vec rest = lost - first.normal * std::min<Real>(0, inner(lost, first.normal));
        if (length(rest) < length(least)) least = rest;
        for (const Walk::Met& second : walk.contacts) {
            if (outer(first.normal, second.normal) > 1e-12L && outer(lost, first.normal) >= 0 &&
                outer(second.normal, lost) >= 0)
                return {};
        }
    }
    return least;
}

/// The last leg runs along a contact, so the shape must end on the tangent of one.
bool ends_on_a_tangent(const Walk& walk, double error) {
    const Placed arrived = placed_at(walk.shape, walk.end);
    return std::any_of(walk.contacts.rbegin(), walk.contacts.rend(), [&](const Walk::Met& met) {
        if (!met.point) return true;
        const Vec along = left_of(met.normal) * length(walk.by);
        const Segment tangent{nearest_point(*met.point - along), nearest_point(*met.point + along)};
        return ask_cgal(PairCase{{tangent}, arrived, Clearance{error}}) != false;
    });
}

/// Whether it may have followed a curve, whose normal turns while the contact lasts.
bool meets_a_concave_arc(const Walk& walk, double error) {
    const Boundary obstacles = boundary_of(walk.obstacles);
    return std::ranges::any_of(boundary_of(walk.shape), &BoundaryPiece::is_concave) ||
           std::ranges::any_of(walk.contacts, [&](const Walk::Met& met) {
               return std::ranges::any_of(met.point ? pieces_near(obstacles, *met.point, error) : obstacles,
                                          &BoundaryPiece::is_concave);
           });
}

/// Adds a contact for each hollow arc that the shape touches from within at its end. Returns the least radius
/// of a path along those.
Real add_last_arcs(Walk& walk, double error) {
    Real least_radius = std::numeric_limits<Real>::infinity();
    const Boundary arrived = boundary_of(placed_at(walk.shape, walk.end));
    for (const BoundaryPiece& arc : boundary_of(walk.obstacles)) {
        if (!arc.is_concave) continue;
        for (const BoundaryPiece& piece : arrived) {
            const Curve& curve = piece.curve;
            const Vec farthest =
                curve.nearest(curve.center + unit(curve.center - arc.curve.center) * curve.radius);
            for (const Vec tip : {curve.start, curve.end, farthest}) {
                if (arc.curve.distance(tip) > arc.buffer + piece.buffer + error) continue;
                walk.contacts.push_back({std::nullopt, unit(arc.curve.center - tip)});
                least_radius = std::min(
                    least_radius,
                    length(arc.curve.center - (curve.is_arc() && tip == farthest ? curve.center : tip)));
            }
        }
    }
    return least_radius;
}

/// What the walk has left undone, if that is clear.
Vec rest_of(const Walk& walk, double error) {
    const double clear = clear_errors * error;
    for (const Vec rest : {unexplained_loss(walk), rest_of_last_leg(walk, error)}) {
        if (length(rest) > clear) return rest;
    }
    const Vec lost = walk.by - walk.moved();
    return length(lost) <= clear || ends_on_a_tangent(walk, clear) ? Vec() : lost;
}

void check_goes_on(Walk walk, Verifier& verifier) {
    const double clear = clear_errors * verifier.result.error;
    const bool may_curve = meets_a_concave_arc(walk, verifier.result.error);
    const std::size_t given = walk.contacts.size();
    const Real least_radius = may_curve ? add_last_arcs(walk, clear) : std::numeric_limits<Real>::infinity();
    // After half a turn, the first and last normals no longer span those between them.
    const bool may_go_round = length(walk.by) > 3 * least_radius;
    const Vec rest = rest_of(walk, verifier.result.error);
    if (rest == Vec()) return;
    verifier.result.is_undecided = true;
    // Where it left a curve, the last normal is unknown.
    if (may_go_round || (may_curve && walk.contacts.size() == given)) return;
    if (is_wedged(walk, unit(rest), verifier.result.error)) return;
    // A rest along a contact may point into it by an ulp. In a thin wedge, that lift would pass a wall.
    const Vec lift =
        walk.contacts.empty() ? Vec() : walk.contacts.back().normal * Real{verifier.result.error};
    const Placed arrived = placed_at(walk.shape, walk.end);
    const Vec step = unit(rest) * Real{clear};
    for (const Vec shift : {Vec(), lift * Real{2}}) {
        if (slides_freely(shifted(arrived, shift), step, walk.obstacles, verifier.result.tolerance) &&
            (verifier.result.tolerance > 0 || slides_freely(arrived, shift, walk.obstacles, 0)) &&
            has_doubles_near(vec(walk.end) + shift + step, walk, verifier.result.error)) {
            object("walk-stops", fmt::format("it ends at {} with {} left to go, and that way is free",
                                             shown(vec(walk.end)), shown(rest)));
        }
    }
}

void check_path(const Walk& walk, Verifier& verifier) {
    if (has_free_path(walk, verifier.result.error)) return;
    if (must_tunnel(walk, verifier.result.error))
        object("walk-tunnels", fmt::format("it cannot reach {} without a hit", shown(vec(walk.end))));
    verifier.result.is_undecided = verifier.result.is_undecided || verifier.result.tolerance == 0;
}

}  // namespace

void check_walk(const WalkAnswer& claim, const Body& walker, const EscapeAnswer& escape, Point by,
                const Obstacles& obstacles, Verifier& verifier) {
    verifier.expect_given(claim.at && claim.contacts, "at or list of contacts");
    if (!claim.at) {
        verifier.result.is_undecided = true;
        return;
    }
    const double error = verifier.result.error;
    const Real reach = length(vec(by)) + 2 * clear_errors * error;
    Walk walk{walker.shape, obstacles.near(extent_of(walker.shape), reach, walker.filter), vec(by),
              *claim.at};
    const std::string end = shown(claimed(walk.end));
    if (length(walk.moved()) > length(walk.by) + 2 * error)
        object("walk-too-far", fmt::format("it ends at {}, farther than the walk is long", end));
    verifier.expect_miss({placed_at(walk.shape, walk.end), walk.obstacles}, "walk-hits",
                         "it ends in a hit at " + end);
    for (const WalkAnswer::Met& met : claim.contacts.value_or(std::vector<WalkAnswer::Met>{}))
        add_checked(met, obstacles.find(met.index, walker.filter), escape, walk, verifier);

    if (slides_freely(walk.shape, walk.by, walk.obstacles, verifier.result.tolerance)) {
        if (length(walk.moved() - walk.by) <= 2 * error) return;
        if (can_end_at(vec(walk.shape.pose.at) + walk.by, walk, error))
            object("walk-stops", fmt::format("it ends at {}, though the straight way is free", end));
    }
    check_path(walk, verifier);
    if (claim.contacts && claim.contacts->size() == walk.contacts.size()) {
        check_goes_on(walk, verifier);
    } else {
        verifier.result.is_undecided = true;
    }
}

}  // namespace graze::oracle
