#include "oracle/compare/judge/flat_contact.hpp"

#include <algorithm>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/judge/placement.hpp"

namespace graze::oracle {
namespace {

/// In radians. Directions that are nearer than this count as one.
constexpr Real flatness = 1e-3;
constexpr Real most_lean = 10 * flatness;

/// The directions in which the pieces leave the point. None if that is unclear for any.
std::vector<Vec> rays_from(Vec point, const Boundary& pieces, Real reach) {
    std::vector<Vec> rays;
    for (const BoundaryPiece& piece : pieces) {
        const Curve& curve = piece.curve;
        if (const std::optional<Vec> tangent = tangent_near(piece, point, reach, flatness)) {
            rays.insert(rays.end(), {*tangent, -*tangent});
        } else if (curve.is_arc() || piece.buffer > 0) {
            return {};
        } else if (curve.start != curve.end) {
            const Vec along = curve.end - curve.start;
            if (length(along) < reach / flatness) return {};
            rays.push_back(unit(curve.share_nearest(point) < 0.5L ? along : -along));
        }
    }
    return rays;
}

/// Whether there is only one, or all pass exactly through the end that is nearest to the point.
bool share_a_corner(const Boundary& pieces, Vec point) {
    if (pieces.size() == 1) return true;
    const auto is_plain = [](const BoundaryPiece& piece) { return piece.poses && piece.buffer == 0; };
    if (!std::ranges::all_of(pieces, is_plain)) return false;
    const auto to_an_end = [&](const BoundaryPiece& piece) {
        return std::min(length(piece.curve.start - point), length(piece.curve.end - point));
    };
    const BoundaryPiece& nearest = *std::ranges::min_element(pieces, {}, to_an_end);
    const Placed corner =
        nearest.placed(nearest.curve.share_nearest(point) < 0.5L ? nearest.written.a : nearest.written.b);
    return std::ranges::all_of(pieces, [&](const BoundaryPiece& piece) {
        return ask_cgal(PairCase{corner, piece.placed(piece.written)}) == true;
    });
}

/// Whether `a`, moved by `lift`, slides far to either side of that without a hit.
bool is_free_along(const Placed& a, const Placed& b, Vec lift) {
    const Vec aside = left_of(lift) / flatness;
    const Placed start = shifted(a, lift - aside);
    return ask_cgal(PairCase{start, b}) == false &&
           !cgal_hits({start, b, Slide{nearest_point(aside + aside)}});
}

bool hits_on_both_sides(const Placed& a, const Placed& b, Vec sink) {
    const Vec aside = left_of(sink) / flatness;
    return ask_cgal(PairCase{shifted(a, sink + aside), b}) == true &&
           ask_cgal(PairCase{shifted(a, sink - aside), b}) == true;
}

/// The edges of an open polygon that lie on one another look like a line, but nothing is there.
bool is_stopped_on_both_sides(const Placed& a, const Placed& b, Vec lift) {
    const Vec aside = left_of(lift) / flatness;
    const Slide down{nearest_point(-lift - lift)};
    return cgal_hits({shifted(a, lift + aside), b, down}) && cgal_hits({shifted(a, lift - aside), b, down});
}

}  // namespace

std::optional<Vec> tangent_near(const BoundaryPiece& piece, Vec point, Real reach, Real most_turn) {
    const Curve& curve = piece.curve;
    const Vec foot = curve.nearest(point);
    if (curve.is_arc() && std::min(curve.radius, length(point - curve.center)) * most_turn <= reach)
        return std::nullopt;
    if (piece.buffer * most_turn > reach) return left_of(unit(point - foot));
    if (std::min(length(foot - curve.start), length(foot - curve.end)) <= reach) return std::nullopt;
    return unit(curve.is_arc() ? left_of(foot - curve.center) : curve.end - curve.start);
}

bool leans_on_flat(Vec normal, const Placed& a, const Placed& b, Vec point, Real slack, Vec velocity) {
    const Real lift = 10 * slack;
    const Boundary pieces = pieces_near(boundary_of(b), point, 2 * lift);
    const std::vector<Vec> rays = rays_from(point, pieces, 2 * lift);
    const auto is_flat_below = [&](Vec up) {
        return std::ranges::all_of(rays, [&](Vec ray) { return inner(ray, up) < flatness; }) &&
               std::ranges::any_of(rays, [&](Vec ray) { return length(ray - left_of(up)) < flatness; });
    };
    return std::ranges::any_of(rays, [&](Vec ray) {
        const Vec up = left_of(ray);
        if (length(normal - up) < most_lean || !is_flat_below(up)) return false;
        if (inner(up, velocity) > flatness * length(velocity)) return false;
        // A line has two sides, and a small shape may be free on both.
        const bool is_side_claimed =
            is_flat_below(-up) && inner(normal, up) >= 0 && is_stopped_on_both_sides(a, b, up * lift);
        return (is_side_claimed || hits_on_both_sides(a, b, -up * lift)) && is_free_along(a, b, up * lift) &&
               share_a_corner(pieces, point);
    });
}

}  // namespace graze::oracle
