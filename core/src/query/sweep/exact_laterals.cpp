#include "core/src/query/sweep/exact_laterals.hpp"

#include <tuple>

#include "core/src/query/intersect/point_polygon.hpp"

namespace graze::sweep {
namespace {

using exact::Sign;

Lateral lateral_of(Real over, Real under, bool kept) {
    const double rough = (over.estimate() / under.estimate()).in_units_of();
    return {std::move(over), std::move(under), rough, kept};
}

/// The sign of a − b.
Sign compare(const Lateral& a, const Lateral& b) {
    exact::count_steps(1);
    const double difference = a.rough - b.rough;
    if (std::abs(difference) > std::abs(a.rough) * 0x1p-36 + 0x1p-1000) return exact::sign(difference);
    return sign(a.over * b.under - b.over * a.under);
}

const Lateral& outer_of(const Lateral& a, const Lateral& b, Sign outwards) {
    const Sign order = compare(a, b);
    return order == outwards || (order == Sign::zero && a.kept) ? a : b;
}

ExactRange between(const Lateral& a, const Lateral& b) {
    const Sign order = compare(a, b);
    return order == Sign::positive ? ExactRange{b, a} : ExactRange{a, b, order == Sign::zero};
}

/// For three points of one line.
bool lies_between(Point point, Point a, Point b) {
    const auto precedes = [](Point p, Point q) { return std::tie(p.x, p.y) < std::tie(q.x, q.y); };
    return (precedes(a, point) && precedes(point, b)) || (precedes(b, point) && precedes(point, a));
}

/// Any way will do if nothing moves.
Vec<Real> across_slide(const RelativeMotion& motion) {
    const Vec<Real> by = exact_slide(motion);
    return sign(by.x) == Sign::zero && sign(by.y) == Sign::zero ? Vec<Real>{Real(1.0), Real()} : left_of(by);
}

}  // namespace

ExactRange joined(const ExactRange& a, const ExactRange& b) {
    return {outer_of(a.least, b.least, Sign::negative), outer_of(a.most, b.most, Sign::positive),
            a.level || b.level, a.needle || b.needle};
}

bool pass(const ExactRange& a, const ExactRange& b, Passing passing) {
    const auto is_below = [&](const Lateral& most, const Lateral& least) {
        const Sign order = compare(most, least);
        if (order != Sign::zero) return order == Sign::negative;
        if (passing == Passing::without_a_hit) return !most.kept || !least.kept;
        return passing == Passing::glancing ? !a.needle && !b.needle : passing == Passing::glancing_buffers;
    };
    return is_below(a.most, b.least) || is_below(b.most, a.least);
}

ExactLaterals::ExactLaterals(const RelativeMotion& motion, PartOperand operand, Point origin)
    : motion_(motion),
      operand_(operand),
      kept_(!operand.is_wholly_open()),
      transform_(transform_of<Real>(operand, origin)) {
    if (motion.swings) return;
    const Vec<Real> across = across_slide(motion);
    across_ = turned(across, conjugate(transform_.rotor));
    start_ = dot(across, transform_.shift);
}

const ExactRange& ExactLaterals::of(const Feature& feature) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&operand_.part->primitive);
    if (polygon != nullptr && feature.is_straight()) return of_edge(*polygon, feature.index);
    const auto [place, is_new] = corners_.try_emplace(polygon != nullptr ? feature.index : 0);
    if (is_new) place->second = polygon != nullptr ? of_corner(*polygon, feature.index) : of_figure();
    return place->second;
}

/// A negative coordinate stands for a pivot that is inside.
ExactRange ExactLaterals::filled(ExactRange boundary) const {
    const Pose unposed;
    const exact::RelativePose relative(*operand_.pose, unposed, true);
    const exact::PairFrame frame(relative, operand_.part->part_frame(),
                                 {.reach = exact::taxicab(vec<double>(motion_.pivot))});
    const intersect::FramedPolygon polygon{frame.first(),
                                           std::get<shape::PreparedPolygon>(operand_.part->primitive)};
    if (intersects(input_point(frame.second(), motion_.pivot), polygon))
        boundary.least = lateral_of(Real(-1.0), Real(1.0), true);
    return boundary;
}

const ExactRange& ExactLaterals::of_edge(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    const auto [place, is_new] = edges_.try_emplace(i);
    if (is_new) place->second = with_offset(of_segment(polygon.points[i], polygon.points[i + 1]));
    return place->second;
}

ExactRange ExactLaterals::of_corner(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    const auto [before, after] = neighbours_of(polygon, i);
    const ExactRange& arriving = of_edge(polygon, before);
    const ExactRange& leaving = of_edge(polygon, after - 1);
    ExactRange range = joined(arriving, leaving);
    range.needle = kept_ && arriving.level && leaving.level &&
                   !lies_between(polygon.points[i], polygon.points[before], polygon.points[after]);
    return range;
}

ExactRange ExactLaterals::of_figure() {
    const Overloaded of_kind{
        [&](Point point) { return of_segment(point, point); },
        [&](const Segment& segment) { return of_segment(segment.a, segment.b); },
        [&](const shape::PreparedArc& arc) { return of_arc(arc, nullptr); },
        [&](const shape::PreparedSector& sector) { return of_arc(sector.arc, &sector.open); },
        [](const shape::PreparedPolygon& /*no figure*/) { return ExactRange{}; },
    };
    ExactRange range = std::visit(of_kind, operand_.part->primitive);
    range.needle = range.level;
    return with_offset(std::move(range));
}

ExactRange ExactLaterals::of_segment(Point a, Point b) const {
    exact::count(&exact::Counts::exact_signs);
    ExactRange range = between(at(vec<Real>(a)), at(vec<Real>(b)));
    if (!motion_.swings || a == b) return range;
    range.level = false;
    const Vec<Real> from = placed(vec<Real>(a));
    const Vec<Real> to = placed(vec<Real>(b));
    const Vec<Real> way = to - from;
    if (sign(dot(from, way)) == Sign::negative && sign(dot(to, way)) == Sign::positive) {
        const Real area = cross(from, way);
        range.least = lateral_of(sign(area) == Sign::negative ? -area : area,
                                 root(squared_length(way)) * transform_.scale, kept_);
    }
    return range;
}

/// In a swing, a sector counts as being as near to the pivot as its whole disc.
ExactRange ExactLaterals::of_arc(const shape::PreparedArc& arc, const OpenPieces* of_sector) {
    exact::count(&exact::Counts::exact_signs);
    const Vec<Real> center = vec<Real>(arc.source.center);
    const Real radius(arc.source.radius);
    const auto at_tip = [&](Direction direction) {
        const Real length = root(squared_length(vec<Real>(direction)));
        return at(center * length + vec<Real>(direction) * radius, length);
    };
    const auto faces = [&](const Vec<Real>& way) {
        return within_angle(
            arc.angle, [&] { return sign(cross(vec<Real>(arc.source.from), way)) != Sign::negative; },
            [&] { return sign(cross(way, vec<Real>(arc.source.to))) != Sign::negative; });
    };
    const Lateral middle = at(center);
    Lateral of_rim = middle;
    of_rim.kept = kept_ && (of_sector == nullptr || !of_sector->arc);

    const Vec<Real> outwards = motion_.swings ? turned(placed(center), conjugate(transform_.rotor)) : across_;
    const bool has_most = faces(outwards);
    const bool has_least = faces(-outwards) || (of_sector != nullptr && motion_.swings);
    ExactRange range;
    if (!has_most || !has_least) range = between(at_tip(arc.source.from), at_tip(arc.source.to));
    if (has_most) range.most = moved(of_rim, radius);
    if (has_least) range.least = moved(of_rim, -radius);
    if (of_sector != nullptr) return joined({range.least, range.most}, {middle, middle});
    if (motion_.swings && sign(range.least.over) == Sign::negative)
        range.least = lateral_of(-range.least.over, range.least.under, kept_);
    return between(range.least, range.most);
}

ExactRange ExactLaterals::with_offset(ExactRange range) {
    if (!operand_.part->offset) return range;
    const Real offset = offset_of<Real>(*operand_.part);
    return {moved(range.least, -offset), moved(range.most, offset)};
}

Vec<Real> ExactLaterals::placed(const Vec<Real>& point, const Real& weight) const {
    return turned(point, transform_.rotor) + transform_.shift * weight;
}

Lateral ExactLaterals::at(const Vec<Real>& point, const Real& weight) const {
    return lateral_of(
        motion_.swings ? root(squared_length(placed(point, weight))) : dot(across_, point) + start_ * weight,
        transform_.scale * weight, kept_);
}

Lateral ExactLaterals::moved(const Lateral& from, const Real& length) {
    if (!unit_) unit_ = motion_.swings ? Real(1.0) : root(squared_length(across_slide(motion_)));
    return lateral_of(from.over + length * *unit_ * from.under, from.under, from.kept);
}

}  // namespace graze::sweep
