#include "oracle/compare/judge/contact.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>

#include "oracle/distance/outline.hpp"
#include "oracle/driver/partial_swing.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::oracle {
namespace {

/// Long, so that subnormals keep their digits and squares stay in range.
using Real = long double;
using Vec = std::complex<Real>;

/// Of a normal's direction, in radians.
constexpr Real leeway = 1e-4;

Vec vec(auto xy) { return {xy.x, xy.y}; }
Real inner(Vec a, Vec b) { return (std::conj(a) * b).real(); }
Real outer(Vec a, Vec b) { return (std::conj(a) * b).imag(); }

/// A piece of a boundary, as seen from a point.
struct NearPiece {
    Real distance = 0;
    Real room = 0;  ///< To its nearer end, and no more than a small share of its radius.
    Vec tangent;
};

class Boundary {
public:
    Boundary(const Placed& shape, Real size) : unit_(std::ldexp(Real{1}, std::ilogb(size) - 70)) {
        const int exponent = 70 - std::ilogb(size);
        const by_gmp::Ratio steps = exponent < 0 ? by_gmp::Ratio(by_gmp::Ratio(1) >> -exponent)
                                                 : by_gmp::Ratio(by_gmp::Ratio(1) << exponent);
        outline_ = by_gmp::outline_of(shape, steps);
    }

    std::vector<NearPiece> near(Vec point, Real reach) const {
        std::vector<NearPiece> seen;
        seen.reserve(outline_.edges.size() + outline_.arcs.size());
        for (const by_gmp::Edge& edge : outline_.edges) seen.push_back(measure_to(edge, point));
        for (const by_gmp::ArcEdge& arc : outline_.arcs) seen.push_back(measure_to(arc, point));
        std::erase_if(seen, [&](const NearPiece& piece) { return !(piece.distance <= reach); });
        return seen;
    }

private:
    Vec place(const by_gmp::Xy& xy) const { return Vec(xy.x.get_d(), xy.y.get_d()) * unit_; }

    static Vec direction(const by_gmp::Xy& xy) {
        const by_gmp::Ratio size = abs(xy.x) + abs(xy.y);
        return {by_gmp::Ratio(xy.x / size).get_d(), by_gmp::Ratio(xy.y / size).get_d()};
    }

    Real to_nearer_end(const by_gmp::Edge& edge, Vec point) const {
        return std::min(std::abs(point - place(edge.start)), std::abs(point - place(edge.end)));
    }

    NearPiece measure_to(const by_gmp::Edge& edge, Vec point) const {
        const Vec along = place(edge.end) - place(edge.start);
        const Vec arm = point - place(edge.start);
        const Real room = to_nearer_end(edge, point);
        if (inner(arm, along) <= 0 || inner(arm, along) >= std::norm(along)) return {room};
        return {std::abs(outer(along, arm)) / std::abs(along), room, along / std::abs(along)};
    }

    NearPiece measure_to(const by_gmp::ArcEdge& arc, Vec point) const {
        const Vec arm = point - place(arc.center);
        const Real radius = arc.radius.get_d() * unit_;
        const Real room = to_nearer_end(arc.chord, point);
        if (outer(direction(arc.cone.first), arm) <= 0 || outer(arm, direction(arc.cone.last)) <= 0)
            return {room};
        return {std::abs(std::abs(arm) - radius), std::min(room, radius * leeway),
                Vec(0, 1) * arm / std::abs(arm)};
    }

    Real unit_;
    by_gmp::Outline outline_;
};

/// What a motion has done with the moving shape's point of contact.
struct PointPath {
    Vec start;
    Vec spin = 1;
    Vec velocity;
    Real angle = 0;  ///< Of the whole motion, unsigned.
    Real size = 0;   ///< Of the motion's own numbers.
};

PointPath path_to(Vec point, Real time, const Motion& motion) {
    if (const auto* slide = std::get_if<Slide>(&motion))
        return {.start = point - vec(slide->by) * time,
                .velocity = vec(slide->by),
                .size = std::abs(vec(slide->by))};
    const auto& swing = std::get<Swing>(motion);
    const Real angle = 2 * half_angle_of(swing);
    const Vec spin = std::polar(Real{1}, angle * time);
    const Vec pivot = vec(swing.about);
    return {pivot + (point - pivot) / spin, spin, Vec(0, angle) * (point - pivot), std::abs(angle),
            std::abs(pivot)};
}

bool is_askew(Vec normal, const std::vector<NearPiece>& pieces, Real slack) {
    return pieces.size() == 1 && pieces.front().room > 10 * slack &&
           std::abs(inner(normal, pieces.front().tangent)) > leeway;
}

std::optional<std::string> objection_to_casts(const SceneAnswer& claim, const SceneCase& scene) {
    if (claim.casts.empty()) return std::nullopt;
    SceneDriver driver(scene.shapes);
    for (const Frame& frame : scene.frames) driver.apply(frame);
    for (const auto& [number, contact, index] : claim.casts) {
        if (number >= scene.queries.size() || !index || *index >= driver.size()) continue;
        const Query& query = scene.queries[number];
        if (!query.motion) continue;
        const SweepCase sweep{query.shape, {*driver[*index].geometry, driver[*index].pose}, *query.motion};
        if (const auto objection = objection_to(contact, sweep))
            return "in query " + std::to_string(number) + ", " + *objection;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> objection_to(const SweepAnswer& claim, const SweepCase& sweep) {
    if (claim.normal && !(std::abs(std::abs(vec(*claim.normal)) - 1) <= 1e-9L) && claim.time != 0.0)
        return "the normal is no unit vector";
    if (!claim.hit || !claim.point || !claim.time || *claim.time == 0) return std::nullopt;

    const Vec point = vec(*claim.point);
    const PointPath path = path_to(point, *claim.time, sweep.motion);
    const Real least = std::numeric_limits<double>::denorm_min();
    const auto size = std::max<Real>({largest_length(sweep.a), largest_length(sweep.b), path.size, least});
    const Real slack = time_tolerance * (size + 2 * std::abs(path.velocity)) + 2 * least;
    const std::vector<NearPiece> on_a = Boundary(sweep.a, size).near(path.start, slack);
    const std::vector<NearPiece> on_b = Boundary(sweep.b, size).near(point, slack);
    if (on_a.empty()) return "the point is not on the boundary of the moving shape";
    if (on_b.empty()) return "the point is not on the boundary of the still shape";
    if (!claim.normal) return std::nullopt;

    const Vec normal = vec(*claim.normal);
    if (inner(normal, path.velocity) > leeway * std::abs(path.velocity) + path.angle * slack)
        return "the normal points the way of the motion";
    if (is_askew(normal / path.spin, on_a, slack) || is_askew(normal, on_b, slack))
        return "the normal is not square to the boundary";
    return std::nullopt;
}

std::optional<std::string> objection_to(const Answer& claim, const Problem& problem) {
    const auto* sweep = std::get_if<SweepCase>(&problem);
    const auto* contact = std::get_if<SweepAnswer>(&claim);
    if (sweep != nullptr && contact != nullptr) return objection_to(*contact, *sweep);
    const auto* scene = std::get_if<SceneCase>(&problem);
    const auto* found = std::get_if<SceneAnswer>(&claim);
    return scene != nullptr && found != nullptr ? objection_to_casts(*found, *scene) : std::nullopt;
}

}  // namespace graze::oracle
