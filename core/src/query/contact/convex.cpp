// A convex shape is a core, which is a point, segment or polygon, and a radius. By separating axes, the edge
// from which the other core stands the highest is the *reference* edge. Either the other's lowest corner or
// edge lies over it, and that height is the cores' signed distance, or two corners are nearest.
#include "core/src/query/contact/convex.hpp"

#include <algorithm>

#include "core/src/base/compiler.hpp"
#include "core/src/query/contact/local_frame.hpp"
#include "core/src/query/distance/convex_core.hpp"
#include "core/src/query/distance/convex_gap.hpp"

namespace graze::contact {
namespace {

using exact::ApproxPose;
using gap::PosedCore;
using gap::Reference;
using shape::ConvexCore;

/// How far a core reaches past one of its corners. Its neighbours do not tell, as they may be very near.
double overshoot(const ConvexCore& core, unsigned corner, Vec unit) {
    double most = 0;
    for (unsigned i = 0; i < core.corners; ++i)
        most = std::max(most, dot(core.corner(i) - core.corner(corner), unit));
    return most;
}

/// Works in the reference core's frame, with x along its edge and y up its normal.
class Clipper {
public:
    /// `swapped` is whether the reference core is of `a`.
    Clipper(const ConvexCore& reference, const ApproxPose& pose, unsigned edge, const ConvexCore& incident,
            bool swapped, double error)
        : reference_(reference),
          pose_(pose),
          incident_(incident),
          edge_(edge),
          swapped_(swapped),
          error_(error),
          up_(reference.normal(edge)),
          along_(left_of(up_) * reference.winding) {}

    /// For an incident core that is a point. False if rounding leaves it in doubt which features are nearest.
    bool with_point(Vec corner, Penetration& contact) const {
        const Vec place = place_of(corner);
        if (!is_over_edge(place)) return between_corners(0, corner, {1, 0}, contact);
        set_first(place, 0, contact);
        return true;
    }

    /// The same for one with edges, given its pose in the reference core's frame and its lowest corner.
    bool with_edges(const ApproxPose& seen, unsigned lowest, Penetration& contact) const {
        const auto corner = [&](unsigned i) { return seen.carry(incident_.corner(i)); };
        const Vec low = place_of(corner(lowest));
        const auto outward = [&](unsigned edge) {
            const Vec normal = turned(incident_.normal(edge), seen.rotor);
            return Vec{dot(normal, along_), dot(normal, up_)};
        };
        // The flatter edge goes by the normals, since the ends of a short one give no direction.
        const Vec after = outward(lowest);
        const Vec before = outward(incident_.previous[lowest]);
        const bool is_after = std::abs(after.x) * before.y >= std::abs(before.x) * after.y;
        const unsigned flatter = is_after ? incident_.next[lowest] : incident_.previous[lowest];
        const unsigned between = is_after ? lowest : flatter;
        const Vec high = place_of(corner(flatter));

        const Vec first = clipped(low, high);
        if (!is_over_edge(first) || first.y > low.y + error_) {
            const bool is_nearer = overhang(high) < overhang(low) && high.y <= low.y + error_;
            const unsigned nearest = is_nearer ? flatter : lowest;
            return between_corners(nearest, corner(nearest), seen.rotor, contact);
        }
        set_first(first, first.x == low.x ? lowest : between, contact);
        if (contact.depth >= -error_)
            set_other_end({low, high}, first.x, between, is_after ? after : before, contact);
        return true;
    }

private:
    Vec place_of(Vec corner) const {
        const Vec offset = corner - reference_.corner(edge_);
        return {dot(offset, along_), dot(offset, up_)};
    }

    double overhang(Vec place) const { return std::max(-place.x, place.x - reference_.length[edge_]); }
    bool is_over_edge(Vec place) const { return overhang(place) <= 0; }

    /// The first point over the reference edge on the way from one end to the other, or else the first end.
    Vec clipped(Vec from, Vec to) const {
        const double x = std::min(std::max(from.x, 0.0), reference_.length[edge_]);
        if (x == from.x || (x > from.x ? to.x < x : to.x > x)) return from;
        return {x, from.y + (to.y - from.y) * std::min((x - from.x) / (to.x - from.x), 1.0)};
    }

    void set_first(Vec place, unsigned feature, Penetration& contact) const {
        const Vec normal = turned(up_, pose_.rotor);
        contact.depth = reference_.radius + incident_.radius - place.y;
        set_normal(normal, contact);
        set_points(foot_at(place.x), normal, contact.depth, {edge_, feature}, contact.points);
    }

    void set_other_end(std::array<Vec, 2> ends, double first_x, unsigned edge, Vec outward,
                       Penetration& contact) const {
        const Vec way = ends[1] - ends[0];
        // A buffer lies out along the edge's own normal.
        const Vec out = outward * incident_.radius;
        const Vec end = clipped(ends[1] + out, ends[0] + out);
        const double depth = reference_.radius - end.y;
        if (depth < -error_ || !is_over_edge(end) ||
            std::min(std::abs(end.x - first_x), std::abs(way.x)) <= error_)
            return;
        contact.other_end.emplace().depth = std::max(depth, 0.0);
        set_points(foot_at(end.x), turned(up_, pose_.rotor), depth, {edge_, edge}, contact.other_end->points);
    }

    /// They are the nearest if the line between them leaves both cores behind. The incident core's corner
    /// is at `to`, and that core is turned by `rotor`.
    bool between_corners(unsigned corner, Vec to, Vec rotor, Penetration& contact) const {
        const unsigned end = place_of(to).x < 0 ? edge_ : reference_.next[edge_];
        const Vec from = reference_.corner(end);
        const double gap = length(to - from);
        if (gap < 0x1p10 * error_) return false;
        const Vec unit{(to.x - from.x) / gap, (to.y - from.y) / gap};
        if (overshoot(reference_, end, unit) > error_ ||
            overshoot(incident_, corner, turned(-unit, conjugate(rotor))) > error_)
            return false;
        const Vec normal = turned(unit, pose_.rotor);
        contact.depth = reference_.radius + incident_.radius - gap;
        set_normal(normal, contact);
        set_points(from, normal, contact.depth, {end, corner}, contact.points);
        return true;
    }

    Vec foot_at(double x) const { return reference_.corner(edge_) + along_ * x; }

    void set_normal(Vec outward, Penetration& contact) const {
        const Vec normal = outward * (swapped_ ? -1.0 : 1.0);
        contact.normal = {normal.x + 0.0, normal.y + 0.0};
    }

    /// From a point of the reference core, and the outward normal there in the world.
    void set_points(Vec core, Vec normal, double depth, std::array<unsigned, 2> features,
                    PointPair& points) const {
        const Vec own = pose_.carry(core) + normal * reference_.radius;
        (swapped_ ? points.on_a : points.on_b) = point(own);
        (swapped_ ? points.on_b : points.on_a) = point(own - normal * depth);
        (swapped_ ? points.feature_a : points.feature_b) = reference_.features[features[0]];
        (swapped_ ? points.feature_b : points.feature_a) = incident_.features[features[1]];
    }

    const ConvexCore& reference_;
    const ApproxPose& pose_;
    const ConvexCore& incident_;
    unsigned edge_;
    bool swapped_;
    double error_;
    Vec up_;
    Vec along_;
};

void between_discs(PosedCore a, PosedCore b, Penetration& contact) {
    const Vec local_a = turned(a.core.corner(0), exact::rotor_of(a.pose.turn));
    const Vec local_b = turned(b.core.corner(0), exact::rotor_of(b.pose.turn));
    const Vec way = (exact::vec<double>(a.pose.at) - exact::vec<double>(b.pose.at)) + (local_a - local_b);
    const double gap = length(way);
    const Vec normal = gap * gap > gap::negligible_square ? Vec{way.x / gap, way.y / gap} : Vec{0, 1};
    contact.depth = a.core.radius + b.core.radius - gap;
    contact.normal = {normal.x, normal.y};
    contact.points = {point(exact::vec<double>(a.pose.at) + (local_a - normal * a.core.radius)),
                      point(exact::vec<double>(b.pose.at) + (local_b + normal * b.core.radius)),
                      a.core.features[0], b.core.features[0]};
}

GRAZE_FLATTEN bool with_disc(PosedCore other, PosedCore disc, bool swapped, double error,
                             Penetration& contact) {
    const ApproxPose pose = exact::approx_pose(other.pose);
    Vec center = exact::vec<double>(disc.pose.at) - pose.shift;
    if (!(disc.core.corner(0) == Vec{}))
        center = center + turned(disc.core.corner(0), exact::rotor_of(disc.pose.turn));
    center = turned(center, conjugate(pose.rotor));
    unsigned edge = 0;
    double most = -max_magnitude;
    for (unsigned i = 0; i < other.core.corners; ++i) {
        const double height = dot(other.core.normal(i), center) - other.core.offset[i];
        edge = height > most ? i : edge;
        most = std::max(most, height);
    }
    return Clipper(other.core, pose, edge, disc.core, swapped, error).with_point(center, contact);
}

/// As `find_reference`. A segment's two edges have opposite normals, so one height tells of both.
Reference reference_of_segments(const std::array<const ConvexCore*, 2>& cores,
                                const std::array<ApproxPose, 2>& seen_by) {
    std::array<Reference, 2> best;
    std::array<double, 2> most{};
    const auto measure = [&](unsigned side) {
        const Vec up = turned(cores[side]->normal(0), conjugate(seen_by[side].rotor));
        const double base = dot(cores[side]->normal(0), seen_by[side].shift) - cores[side]->offset[0];
        const double first = dot(up, cores[1 - side]->corner(0)) + base;
        const double second = dot(up, cores[1 - side]->corner(1)) + base;
        const bool is_behind = first + second < 0;
        best[side] = {side, is_behind ? 1U : 0U, (second < first) != is_behind ? 1U : 0U};
        most[side] = std::max(std::min(first, second), -std::max(first, second));
    };
    measure(0);
    measure(1);
    return best[most[1] >= most[0] ? 1 : 0];
}

GRAZE_FLATTEN bool between_edges(PosedCore a, PosedCore b, double error, Penetration& contact) {
    const gap::CorePair pair(a, b);
    const auto& [cores, poses, seen_by] = pair;
    const auto [side, edge, corner] =
        a.core.corners + b.core.corners == 4 ? reference_of_segments(cores, seen_by) : find_reference(pair);
    return Clipper(*cores[side], poses[side], edge, *cores[1 - side], side == 0, error)
        .with_edges(seen_by[side], corner, contact);
}

}  // namespace

double convex_contact(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                      const Pose& pose_b, Penetration& contact) {
    const PosedCore first{gap::convex_core_of(a), pose_a};
    const PosedCore second{gap::convex_core_of(b), pose_b};
    const double error = height_error(first, second);
    // Clipping looks one edge on from a corner, and an edge within rounding would hide the next.
    if (error == 0 || std::min(first.core.shortest, second.core.shortest) < 16 * error) return 0;

    // The clipper may let that much pass twice more.
    bool served = true;
    if (first.core.corners > 1 && second.core.corners > 1) {
        served = between_edges(first, second, error, contact);
    } else if (first.core.corners + second.core.corners > 2) {
        const bool swapped = first.core.corners > 1;
        served = with_disc(swapped ? first : second, swapped ? second : first, swapped, error, contact);
    } else {
        between_discs(first, second, contact);
    }
    return served ? 8 * error : 0;
}

}  // namespace graze::contact
