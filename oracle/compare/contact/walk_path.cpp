#include "oracle/compare/contact/walk_path.hpp"

#include <algorithm>

#include "oracle/compare/contact/verifier.hpp"
#include "oracle/compare/judge/boundary.hpp"
#include "oracle/compare/judge/placement.hpp"
#include "oracle/compare/tolerance/overlap.hpp"

namespace graze::oracle {
namespace {

/// How far the shape, shifted so, goes along a unit `heading` until it touches the contact's point with a
/// corner or a tangent. 0 if it never does.
Real way_to(const Walk::Met& met, const Boundary& boundary, Vec shift, Vec heading, Real error) {
    const Real approach = inner(heading, met.normal);
    if (approach >= 0 || !met.point) return 0;
    std::vector<Real> ways;
    for (const BoundaryPiece& piece : boundary) {
        const Curve& curve = piece.curve;
        const Vec arm = met.normal * curve.radius;
        for (const Vec tip :
             {curve.start, curve.end, curve.nearest(curve.center - arm), curve.nearest(curve.center + arm)}) {
            const Real height = inner(tip + shift - *met.point, met.normal) - piece.buffer;
            if (height > -error) ways.push_back(height > error ? height / -approach : 0);
        }
    }
    std::ranges::sort(ways);
    // At a glancing angle, the rounding of the contact's point moves the way by far more.
    const Real reach = error * (10 + 0.01L / -approach);
    const auto first = std::ranges::find_if(ways, [&](Real way) {
        return !pieces_near(boundary, *met.point - shift - heading * way, reach).empty();
    });
    return first == ways.end() ? 0 : *first;
}

/// For each contact, the shift at which it is met.
std::vector<Vec> corners_of(const Walk& walk, Real error) {
    const Boundary boundary = boundary_of(walk.shape);
    std::vector<Vec> corners;
    Vec shift;
    Vec heading = unit(walk.by);
    for (const Walk::Met& met : walk.contacts) {
        shift += heading * way_to(met, boundary, shift, heading, error);
        corners.push_back(shift);
        heading = unit(heading - met.normal * std::min<Real>(0, inner(heading, met.normal)));
    }
    return corners;
}

/// Whether the line that a corner of `mover` draws passes through `other`, by more than the margin.
bool a_corner_passes(const Placed& mover, Vec by, const Placed& other, double margin) {
    constexpr std::size_t most_corners = 64;
    const Boundary boundary = boundary_of(mover);
    for (std::size_t i = 0; i < boundary.size(); i += 1 + boundary.size() / most_corners) {
        const Vec corner = boundary[i].curve.start;
        if (hits_beyond({{Segment{nearest_point(corner), nearest_point(corner + by)}}, other}, margin))
            return true;
    }
    return false;
}

}  // namespace

bool has_free_path(const Walk& walk, Real error) {
    Point at = walk.shape.pose.at;
    Real spare = length(walk.by) + 10 * error * (1 + walk.contacts.size());
    const auto goes_to = [&](Point next) {
        const Real way = length(vec(next) - vec(at));
        if (way > spare || hits_on_the_way(walk.shape, at, next, walk.obstacles)) return false;
        spare -= way;
        at = next;
        return true;
    };
    if (goes_to(walk.end)) return true;
    const std::vector<Vec> corners = corners_of(walk, error);
    const auto normal = [&](std::size_t i) { return i < corners.size() ? walk.contacts[i].normal : Vec(); };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const Vec lift : {normal(i) + normal(i - 1), normal(i), normal(i) + normal(i + 1), Vec()}) {
            if (goes_to(nearest_point(vec(walk.shape.pose.at) + corners[i] + unit(lift) * error))) break;
        }
    }
    return goes_to(walk.end);
}

Vec rest_of_last_leg(const Walk& walk, Real error) {
    std::vector<Vec> corners = corners_of(walk, error);
    corners.insert(corners.begin(), Vec());
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() < 2) return {};
    const Curve leg{corners[corners.size() - 2], corners.back()};
    const Vec rest = leg.end - walk.moved();
    // At a glancing angle, a height within the error makes a leg of any length.
    const auto is_approached = [&](const Walk::Met& met) { return -inner(rest, met.normal) > error; };
    const bool ends_on_it = leg.distance(walk.moved()) <= 10 * error;
    return ends_on_it && std::ranges::any_of(walk.contacts, is_approached) ? rest : Vec();
}

// Such a path stays in the ellipse that has its ends as foci, and so passes within half that ellipse's width
// of every point of the straight way.
bool must_tunnel(const Walk& walk, Real error) {
    const Real longest = length(walk.by) + 2 * error;
    const Real straight = std::min(length(walk.moved()), longest);
    const auto margin =
        static_cast<double>(std::sqrt((longest - straight) * (longest + straight)) / 2 + error);
    constexpr int stops = 16;
    for (int i = 1; i < stops; ++i) {
        if (hits_beyond({shifted(walk.shape, walk.moved() * (Real{1} * i / stops)), walk.obstacles}, margin))
            return true;
    }
    // The corners of an open shape are not in it, and may be far from all that is.
    const auto is_closed = [](const Placed& shape) { return closed(shape) == shape; };
    return (is_closed(walk.shape) && a_corner_passes(walk.shape, walk.moved(), walk.obstacles, margin)) ||
           (is_closed(walk.obstacles) && a_corner_passes(walk.obstacles, -walk.moved(), walk.shape, margin));
}

}  // namespace graze::oracle
