#include "core/src/shape/prepare/forms.hpp"

namespace graze::prepare {
namespace {

using exact::vec;
using filter::Form;
using filter::Vector;
using shape::ArcAngle;

/// A test divides a spoke by the radius. From here up the reciprocal is finite, and the 2⁻¹⁰⁷⁵ that underflow
/// takes from a coordinate of the spoke is nothing beside its length.
constexpr double least_sector_radius = 0x1p-500;

Form simple_form(Point anchor, double radius, double reach, const filter::AnyForm& figure,
                 double inradius = 0) {
    Form form = anchored(vec<double>(anchor), radius, reach, [&](double /*size*/) { return figure; });
    set_inradius(form, inradius);
    return form;
}

filter::ArcForm arc_form(const shape::PreparedArc& arc) {
    const double radius = arc.source.radius;
    const Vector from = arc.from_unit;
    const Vector to = arc.to_unit;
    const double reflex = arc.angle == ArcAngle::minor ? -1 : 1;
    // The two terms point the same way, and are 2·sin and 2·|cos| of half the angle long, so nothing cancels.
    const Vector way = left_of(from - to) - (from + to) * reflex;
    const Vector middle = exact::unit_vector({way.x, way.y});
    const double chord = arc.angle == ArcAngle::full ? -2 * radius : dot(middle, from) * radius;
    return {radius, from * radius, to * radius, middle, chord, reflex};
}

}  // namespace

Form form_of(Point point, double reach) { return simple_form(point, 0, reach, filter::PointForm{}); }

Form form_of(const Segment& segment, double reach) {
    const Vector way = vec<double>(segment.b) - vec<double>(segment.a);
    const Vector unit = exact::unit_vector({way.x, way.y});
    const Vector half = way * 0.5;
    const double half_length = dot(unit, half);
    return simple_form(point(vec<double>(segment.a) + half), half_length, reach,
                       filter::SegmentForm{half, unit, half_length});
}

Form form_of(const shape::PreparedArc& arc, double reach) {
    return simple_form(arc.source.center, arc.source.radius, reach, arc_form(arc), -arc.source.radius);
}

Form form_of(const shape::PreparedSector& sector, double reach) {
    const Arc& source = sector.arc.source;
    if (sector.arc.angle == ArcAngle::full) return form_of(Circle{source.center, source.radius}, reach);
    if (source.radius < least_sector_radius) return {};
    return simple_form(source.center, source.radius, reach, filter::SectorForm{arc_form(sector.arc)});
}

Form form_of(const Circle& disc, double reach) {
    return simple_form(disc.center, disc.radius, reach, filter::DiscForm{disc.radius}, disc.radius);
}

}  // namespace graze::prepare
