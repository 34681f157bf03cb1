#include "oracle/compare/contact/pair_checks.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/contact/way_out.hpp"
#include "oracle/compare/judge/flat_contact.hpp"
#include "oracle/compare/judge/placement.hpp"
#include "oracle/compare/tolerance/overlap.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"

namespace graze::oracle {
namespace {

void check_point(Point point, const FeatureId* feature, const Placed& shape, char name, Real error,
                 Verifier& verifier) {
    const std::string words = fmt::format("the point {} of {}", shown(vec(point)), name);
    if (verifier.is_off(claimed(point), shape, error))
        object("point-off-shape", words + " is not on that shape");
    const Boundary near = pieces_near(boundary_of(shape), vec(point), error);
    if (near.empty()) object("point-off-shape", words + " is not on its boundary");
    if (feature != nullptr && std::ranges::find(near, *feature, &BoundaryPiece::feature) == near.end()) {
        object("wrong-feature", fmt::format("{} is not on member {}, ring {}, edge {}", words,
                                            feature->member, feature->ring, feature->edge));
    }
}

/// The two points must be on their shapes and, if a shift of `a` is given, meet after it.
void check_points(const ContactAnswer::End& end, const std::optional<Vec>& shift, const PairCase& pair,
                  Real error, Verifier& verifier) {
    check_point(end.points[0], end.features ? &end.features->front() : nullptr, pair.a, 'a', error, verifier);
    check_point(end.points[1], end.features ? &end.features->back() : nullptr, pair.b, 'b', error, verifier);
    const Vec between = vec(end.points[1]) - vec(end.points[0]);
    if (shift && !(length(between - *shift) <= 3 * error))
        object("points-apart",
               fmt::format("the points are {} apart, and not {}", shown(between), shown(*shift)));
}

/// Where the shapes all but touch, the points say little of the normal.
void check_short_normal(const ContactAnswer& claim, Vec shift, const PairCase& pair,
                        const Verifier& verifier) {
    if (!claim.normal || !claim.points || length(shift) > 1000 * verifier.result.error) return;
    const Placed touching = shifted(pair.a, shift);
    const Vec point = vec(claim.points->back());
    check_normal_at(point, vec(*claim.normal), touching, pair.b, verifier);
    check_normal_at(point, -vec(*claim.normal), pair.b, touching, verifier);
}

/// The oracle's distance, which the claim must be near if it has one.
Distance checked_distance(const std::optional<double>& claim, const PairCase& pair, Verifier& verifier) {
    const DistanceAnswers measurement =
        forgiven({claim, ask_distance(pair, {ask_cgal(pair)})}, verifier.result.tolerance);
    const Distance truth = measurement.oracle.value_or(DistanceResult{}).distance;
    const Verdict verdict = claim ? judge(measurement) : Verdict::agreed;
    if (is_fault(verdict))
        object("wrong-distance",
               fmt::format("the distance is {}, and not {}", truth ? shown(*truth) : "null", *claim));
    verifier.result.is_undecided =
        verifier.result.is_undecided || verdict == Verdict::unchecked || !measurement.oracle;
    return truth;
}

/// Whether it is in both shapes, and off the boundary of one. Shapes that miss overlap so, when closed, if an
/// open polygon has no inside there.
bool is_inside_both(Point spot, const PairCase& pair, Real error, Verifier& verifier) {
    const Vec point = vec(spot);
    const auto is_off_boundary = [&](const Placed& shape) {
        // A piece may pass through the inside of a buffer or a union.
        return pieces_near(boundary_of(shape), point, error).empty() ||
               hits_beyond({{spot}, closed(shape)}, static_cast<double>(error));
    };
    return (is_off_boundary(pair.a) || is_off_boundary(pair.b)) && !verifier.is_off(point, pair.a, error) &&
           !verifier.is_off(point, pair.b, error);
}

/// The translation of `a` that the claim stands for, from whichever members it has.
std::optional<Vec> claimed_shift(const ContactAnswer& claim, const Placed& a) {
    if (claim.depth && claim.normal) return unit(vec(*claim.normal)) * Real{*claim.depth};
    if (claim.free) return claimed(*claim.free) - vec(a.pose.at);
    if (claim.points) return claimed(claim.points->back()) - claimed(claim.points->front());
    return std::nullopt;
}

/// Without a `free` to certify it, a miss must be found near the claimed place.
void check_leads_out(const std::optional<Vec>& shift, Real depth, const PairCase& pair, Verifier& verifier) {
    const double error = verifier.result.error;
    if (shift && hits_beyond({shifted(pair.a, *shift), pair.b}, 2 * error)) {
        const WayOut other = find_way_out(pair.a, pair.b, depth + 2 * error, error / 8);
        const std::string still = "the shapes still hit after a translation by " + shown(*shift);
        if (other.shift)
            object("wrong-normal", still + ", and one by " + shown(*other.shift) + " parts them");
        object("too-shallow", still);
    }
    const WayOut way = shift ? find_way_out(shifted(pair.a, *shift), pair.b, 2 * error, error / 8)
                             : find_way_out(pair.a, pair.b, depth + 2 * error, error / 8);
    verifier.result.is_undecided = verifier.result.is_undecided || !way.shift;
}

/// Of shapes that miss, and the translation by their distance against the normal.
void check_leads_in(Vec shift, const PairCase& pair, Real error) {
    if (ask_cgal(PairCase{shifted(pair.a, shift), pair.b, Clearance{static_cast<double>(error)}}) == false)
        object("wrong-normal", "the shapes are still apart after a translation by " + shown(shift));
}

void check_shortest(Real depth, const PairCase& pair, Verifier& verifier) {
    const double error = verifier.result.error;
    const WayOut way = find_way_out(pair.a, pair.b, depth - error, error);
    if (way.shift) {
        object("too-deep",
               fmt::format("the depth is not {}: a translation by {}, of length {}, parts the shapes",
                           shown(depth), shown(*way.shift), shown(length(*way.shift))));
    }
    verifier.result.is_undecided = verifier.result.is_undecided || !way.is_complete;
}

void check_other_end(const ContactAnswer& claim, const PairCase& pair, Verifier& verifier) {
    const ContactAnswer::End& end = *claim.other_end;
    const double error = verifier.result.error;
    if (claim.depth && !(end.depth <= *claim.depth + error))
        object("wrong-other-end", fmt::format("the other end, at depth {}, is the deeper", end.depth));
    const std::optional<Vec> shift =
        claim.normal ? std::optional(vec(*claim.normal) * Real{end.depth}) : std::nullopt;
    try {
        check_points(end, shift, pair, error, verifier);
    } catch (const Objection& objection) {
        object("wrong-other-end", "at the other end, " + objection.reason);
    }
}

}  // namespace

void check_normal_at(Vec point, Vec normal, const Placed& a, const Placed& b, const Verifier& verifier,
                     Vec velocity) {
    if (verifier.result.tolerance == 0 && leans_on_flat(normal, a, b, point, verifier.result.error, velocity))
        object("wrong-normal",
               fmt::format("the normal at {} is not that of the flat boundary", shown(point)));
}

void check_separation(const ContactAnswer& claim, const Placed& a, const Placed& b, Verifier& verifier) {
    const PairCase pair{a, b};
    const Distance truth = checked_distance(claim.distance, pair, verifier);
    const Real error = 2e-12L * std::max(largest_length(a), largest_length(b)) + verifier.result.tolerance +
                       4 * Real{std::numeric_limits<double>::denorm_min()};
    const Vec normal = claim.normal ? claimed(*claim.normal, verifier.result.tolerance) : Vec();
    if (!claim.points) {
        if (claim.normal && truth) check_leads_in(-normal * Real{*truth}, pair, 3 * error);
        return;
    }
    const Vec between = claimed(claim.points->front()) - claimed(claim.points->back());
    if (truth == 0.0 && length(between) <= error &&
        is_inside_both(claim.points->back(), pair, error, verifier))
        return;
    const Vec shift = -(claim.normal ? normal : unit(between)) * Real{truth.value_or(0)};
    check_points({*claim.points, 0, claim.features}, shift, pair, error, verifier);
    // No direction parts two edges that cross, as one with no interior beside it may in a miss.
    if (truth != 0.0 || !hits_beyond(closed(pair), static_cast<double>(error)))
        check_short_normal(claim, shift, pair, verifier);
}

void check_penetration(const ContactAnswer& claim, const Placed& a, const Placed& b, Verifier& verifier) {
    const PairCase pair{a, b};
    const double error = verifier.result.error;
    if (claim.normal) claimed(*claim.normal, verifier.result.tolerance);
    if (claim.depth && !(*claim.depth >= 0 && *claim.depth < 1e110))
        object("out-of-range", fmt::format("the depth {} is out of range", *claim.depth));
    const std::optional<Vec> shift = claimed_shift(claim, a);
    if (!shift && !claim.depth) {
        verifier.result.is_undecided = true;
        return;
    }
    const Real depth = claim.depth ? *claim.depth : length(*shift);
    if (shift && length(*shift - unit(claim.normal ? vec(*claim.normal) : *shift) * depth) > 3 * error)
        object("wrong-depth", "the depth or normal is not that of the translation by " + shown(*shift));

    if (claim.free) {
        const Vec place = vec(a.pose.at) + *shift;
        if (length(claimed(*claim.free) - place) > 2 * error)
            object("free-too-far", fmt::format("free is {}, but the depth leads to {}",
                                               shown(vec(*claim.free)), shown(place)));
        verifier.expect_miss({placed_at(a, *claim.free), b}, "free-hits",
                             "the shapes hit at free, " + shown(vec(*claim.free)));
    } else {
        check_leads_out(shift, depth, pair, verifier);
    }
    if (claim.points) check_points({*claim.points, 0, claim.features}, shift, pair, error, verifier);
    if (claim.other_end) check_other_end(claim, pair, verifier);
    if (shift) check_short_normal(claim, *shift, pair, verifier);
    check_shortest(depth, pair, verifier);
}

}  // namespace graze::oracle
