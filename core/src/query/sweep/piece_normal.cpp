#include "core/src/query/sweep/piece_normal.hpp"

#include "core/src/query/intersect/point_polygon.hpp"
#include "core/src/query/sweep/meeting.hpp"

namespace graze::sweep {
namespace {

/// Inside if the features touch at the start.
template <class Converter>
Fit fit_at_start(const SweepQuery& query, const std::array<Converter, 2>& converters,
                 const Features& features, Sign side) {
    using N = typename Converter::Number;
    return with_meeting(query, converters, features, side, [](const auto& meeting) {
        const Fit aside = fit(meeting.equation().c);
        if (aside == Fit::edge) return meeting.fit_at({N{1.0}, N{}});
        return aside == Fit::unsure ? aside : Fit::outside;
    });
}

bool touch_at_start(const SweepQuery& query, const Features& features, Sign side, bool fast_stage) {
    if (fast_stage && fit_at_start(query, ball_converters(query), features, side) == Fit::outside)
        return false;
    return fit_at_start(query, PreciseConverter<Real>::of(query, features), features, side) == Fit::inside;
}

/// Positive if the outside is on the left. That can change along a tangled ring, so a point just beside the
/// edge tells.
Sign outer_side(const shape::PreparedPolygon& polygon, const Feature& edge, Point near, double reach) {
    const Pose unposed;
    const exact::RelativePose relative(unposed, unposed, true);
    const exact::PairFrame frame(relative, {nullptr, reach}, {nullptr, reach});
    const auto framed = [&](Point point) { return input_point(frame.first(), point); };
    const auto side_of_near = [&] { return exact::side(framed(edge.a), framed(edge.b), framed(near)); };
    if (side_of_near() == Sign::zero) {
        double& across = edge.a.x == edge.b.x ? near.x : near.y;
        across = std::nextafter(across, HUGE_VAL);
    }
    const intersect::Containment found = intersect::locate(framed(near), {frame.first(), polygon});
    return found == intersect::Containment::inside ? -side_of_near() : side_of_near();
}

/// In the second part's coordinates, like `place`, and of any length.
Vec<double> outwards(const SweepQuery& query, const Feature& piece, Sign side, Vec<double> place) {
    if (!piece.is_straight()) return signed_by(side, place - vec<double>(piece.a));
    const bool is_spoke = piece.kind == Feature::Kind::spoke;
    const Vec<double> left = left_of(is_spoke ? piece.unit() : vec<double>(piece.b) - vec<double>(piece.a));
    if (side != Sign::zero) return signed_by(side, left);
    if (is_spoke) return piece.index == 0 ? -left : left;
    if (is_bare_curve(*query.operands[1].part)) return left;
    const auto& polygon = std::get<shape::PreparedPolygon>(query.primitive(1));
    return signed_by(outer_side(polygon, piece, point(place), query.extent), left);
}

}  // namespace

bool is_bare_curve(const shape::Part& part) {
    if (part.offset) return false;
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive)) return !polygon->filled;
    return std::holds_alternative<Segment>(part.primitive) ||
           std::holds_alternative<shape::PreparedArc>(part.primitive);
}

std::optional<Vec<double>> piece_normal_at(const SweepQuery& query, const Feature& point, bool fast_stage) {
    const Vec<double> place = inverse(query.approx[1]).carry(query.approx[0].carry(point.approx_center()));
    std::optional<Vec<double>> normal;
    const auto try_side = [&](const Feature& piece, Sign side) {
        if (!touch_at_start(query, {point, piece}, side, fast_stage)) return;
        const Vec<double> way = outwards(query, piece, side, place);
        if (way.x != 0 || way.y != 0)
            normal = turned(exact::unit_vector({way.x, way.y}), query.approx[1].rotor);
    };
    const auto try_leaf = [&](const shape::BoxTree::Node& leaf) {
        for_each_feature(query.primitive(1), leaf, [&](const Feature& piece) {
            if (query.is_buffered()) try_side(piece, Sign::positive);
            if (!piece.is_point()) try_side(piece, query.is_buffered() ? Sign::negative : Sign::zero);
        });
        return normal.has_value();
    };
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&query.primitive(1))) {
        const double range = query.offset() + 4 * exact::box_slack(query.extent);
        polygon->edges.any_leaf(exact::grown({exact::point(place), exact::point(place)}, range), try_leaf);
    } else {
        try_leaf(root_of(query.primitive(1)));
    }
    return normal;
}

}  // namespace graze::sweep
