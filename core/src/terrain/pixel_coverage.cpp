#include "core/src/terrain/pixel_coverage.hpp"

#include <cstring>

#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

/// Keeps the centres that are at least `depth` to the left of a line. `along` is a unit vector. If it is all
/// but level the quotient may be infinite, but never NaN, and is clipped to the row.
void keep_left(Spans& spans, Vec<double> origin, Vec<double> along, double depth) {
    for (int y = spans.rect.y.begin; y < spans.rect.y.end; ++y) {
        const double room = along.x * (y + 0.5 - origin.y) - depth;
        Interval kept = spans.rect.x;
        if (along.y != 0) {
            (along.y > 0 ? kept.end : kept.begin) = kept.first_after(origin.x + room / along.y);
        } else if (room < 0) {
            kept = {};
        }
        spans.set_row(y, spans.row(y) & kept);
    }
}

bool leaves_doubt(const PixelCoverage& coverage) {
    const Interval rows = coverage.sure.rect.y;
    const auto differ = [&](const auto& some, const auto& others) {
        const int first = rows.begin % tile_side;
        return std::memcmp(&some[first], &others[first], rows.size() * sizeof(some[0])) != 0;
    };
    return differ(coverage.sure.begins, coverage.maybe.begins) ||
           differ(coverage.sure.ends, coverage.maybe.ends);
}

}  // namespace

PixelCoverage coverage_of(const Brush& brush, const Arc& arc, const Rect& band) {
    return {spans_of(brush.posed.disc(arc, -1), 0, band), spans_of(brush.posed.disc(arc, 1), 0, band)};
}

PixelCoverage left_of(const Brush& brush, const PixelCoverage& whole, Point origin, Vec<double> unit,
                      double depth) {
    PixelCoverage coverage = whole;
    const PosedPart& posed = brush.posed;
    const double margin = posed.margin(posed.part.reach);
    keep_left(coverage.sure, posed.place(origin), posed.direction(unit), depth + margin);
    keep_left(coverage.maybe, posed.place(origin), posed.direction(unit), depth - margin);
    return coverage;
}

void settle_doubts(const Brush& brush, const PixelCoverage& coverage) {
    if (!leaves_doubt(coverage)) return;
    for (int y = coverage.sure.rect.y.begin; y < coverage.sure.rect.y.end; ++y) {
        const Interval maybe = coverage.maybe.row(y);
        const Interval sure =
            coverage.sure.row(y).empty() ? Interval{maybe.end, maybe.end} : coverage.sure.row(y);
        brush.settle({maybe.begin, sure.begin}, y);
        brush.settle({sure.end, maybe.end}, y);
    }
}

void paint_cover(const Brush& brush, const PixelCoverage& coverage) {
    paint_spans(brush.store, coverage.sure, brush.mode);
    settle_doubts(brush, coverage);
}

void paint_wedge(const Brush& brush, const PixelCoverage& whole, const shape::PreparedArc& arc) {
    if (arc.angle == shape::ArcAngle::full) return paint_cover(brush, whole);
    const PixelCoverage after_from = left_of(brush, whole, arc.source.center, arc.from_unit);
    const bool is_major = arc.angle == shape::ArcAngle::major;
    if (is_major) paint_cover(brush, after_from);
    paint_cover(brush, left_of(brush, is_major ? whole : after_from, arc.source.center, -arc.to_unit));
}

}  // namespace graze::terrain
