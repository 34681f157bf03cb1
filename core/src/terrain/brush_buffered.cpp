// A buffer adds to its primitive a capsule around each edge, and a band along each arc with a disc at either
// end.
#include "core/src/base/overloaded.hpp"
#include "core/src/terrain/pixel_coverage.hpp"

namespace graze::terrain {
namespace {

/// For two parts of one convex figure, which also holds what lies between them.
void join(Spans& spans, const Spans& more) {
    for (int y = spans.rect.y.begin; y < spans.rect.y.end; ++y) {
        const Interval own = spans.row(y);
        const Interval other = more.row(y);
        if (other.empty()) continue;
        spans.set_row(y, own.empty()
                             ? other
                             : Interval{std::min(own.begin, other.begin), std::max(own.end, other.end)});
    }
}

PixelCoverage whole_band(const Rect& band) {
    Spans spans(band);
    for (int y = spans.lines().begin; y < spans.lines().end; ++y)
        spans.set_row(y, band.y.holds(y) ? band.x : Interval{band.x.begin, band.x.begin});
    return {spans, spans};
}

PixelCoverage cover_beside(const Brush& brush, const Segment& edge, double offset, const Rect& band) {
    const Vec<double> unit = exact::unit_vector({edge.b.x - edge.a.x, edge.b.y - edge.a.y});
    PixelCoverage coverage = left_of(brush, whole_band(band), edge.a, unit, -offset);
    coverage = left_of(brush, coverage, edge.a, -unit, -offset);
    coverage = left_of(brush, coverage, edge.a, -exact::left_of(unit));
    return left_of(brush, coverage, edge.b, exact::left_of(unit));
}

/// The ends may have been rounded by a few u of the part's reach.
void paint_capsule(const Brush& brush, const Segment& edge) {
    const PosedPart& posed = brush.posed;
    const double offset = posed.part.approx_offset();
    const Box ends = exact::box_around(point(posed.place(edge.a)), point(posed.place(edge.b)));
    const Rect rect = centres_in(exact::grown(ends, offset + posed.margin(posed.part.reach)), brush.rect);
    if (rect.empty()) return;
    for_each_band(rect, [&](const Rect& band) {
        PixelCoverage coverage = coverage_of(brush, {edge.a, offset}, band);
        if (edge.a != edge.b) {
            for (const PixelCoverage& more :
                 {coverage_of(brush, {edge.b, offset}, band), cover_beside(brush, edge, offset, band)}) {
                join(coverage.sure, more.sure);
                join(coverage.maybe, more.maybe);
            }
        }
        paint_cover(brush, coverage);
    });
}

/// The part of each row that lies before the hole, or else after it. With no hole it is cut at `middle`.
Spans beside_hole(const Spans& whole, const Spans& holes, int middle, bool before) {
    Spans spans = whole;
    for (int y = spans.rect.y.begin; y < spans.rect.y.end; ++y) {
        const Interval hole = holes.row(y).empty() ? Interval{middle, middle} : holes.row(y);
        spans.set_row(y, spans.row(y) & (before ? Interval{spans.rect.x.begin, hole.begin}
                                                : Interval{hole.end, spans.rect.x.end}));
    }
    return spans;
}

void paint_band(const Brush& brush, const shape::PreparedArc& arc) {
    const double offset = brush.posed.part.approx_offset();
    const Point center = arc.source.center;
    const int middle = brush.rect.x.first_after(brush.posed.place(center).x);
    for_each_band(brush.rect, [&](const Rect& band) {
        const PixelCoverage outer = coverage_of(brush, {center, arc.source.radius + offset}, band);
        const PixelCoverage inner = coverage_of(brush, {center, arc.source.radius - offset}, band);
        for (const bool before : {true, false}) {
            paint_wedge(brush,
                        {beside_hole(outer.sure, inner.maybe, middle, before),
                         beside_hole(outer.maybe, inner.sure, middle, before)},
                        arc);
        }
    });
}

void paint_around_arc(const Brush& brush, const shape::PreparedArc& arc, bool has_spokes) {
    paint_band(brush, arc);
    if (arc.angle == shape::ArcAngle::full) return;
    for (const Vec<double> unit : {arc.from_unit, arc.to_unit}) {
        const Point end = point(vec<double>(arc.source.center) + unit * arc.source.radius);
        paint_capsule(brush, {has_spokes ? arc.source.center : end, end});
    }
}

}  // namespace

void paint_buffered(const Brush& brush, Tuning tuning) {
    const Overloaded paint{
        [&](Point at) {
            paint_capsule(brush, {at, at});
        },
        [&](const Segment& segment) { paint_capsule(brush, segment); },
        [&](const shape::PreparedArc& arc) { paint_around_arc(brush, arc, false); },
        [&](const shape::PreparedSector& sector) {
            paint_sector(brush, sector);
            paint_around_arc(brush, sector.arc, true);
        },
        [&](const shape::PreparedPolygon& polygon) {
            if (polygon.filled) paint_polygon(brush, polygon, tuning);
            for_each_edge(polygon, [&](Point a, Point b) { paint_capsule(brush, {a, b}); });
        },
    };
    std::visit(paint, brush.posed.part.primitive);
}

}  // namespace graze::terrain
