// A disc has one span a row, and so has what it shares with a half-plane. Each comes twice: shrunk by the
// margin, for the centres that are surely inside, and grown by it, for those that may be.
#include <cstring>

#include "core/src/terrain/brush.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

struct Cover {
    Spans sure;
    Spans maybe;
};

template <class Visit>
void for_each_band(const Rect& rect, const Visit& visit) {
    for (int band = tiles_over(rect.y).begin; band < tiles_over(rect.y).end; ++band)
        visit(Rect{rect.x, rect.y & pixels_of(band)});
}

Cover cover_of(const Brush& brush, const Arc& arc, const Rect& band) {
    return {spans_of(brush.posed.disc(arc, -1), 0, band), spans_of(brush.posed.disc(arc, 1), 0, band)};
}

/// Keeps the centres that are at least `depth` to the left of a line. `along` is a unit vector. If it is all
/// but level the quotient may be infinite, but never NaN, and is clipped to the row.
void keep_left(Spans& spans, Vec<double> origin, Vec<double> along, double depth) {
    for (int y = spans.rect.y.begin; y < spans.rect.y.end; ++y) {
        const double room = along.x * (y + 0.5 - origin.y) - depth;
        Run kept = spans.rect.x;
        if (along.y != 0) {
            (along.y > 0 ? kept.end : kept.begin) = kept.first_after(origin.x + room / along.y);
        } else if (room < 0) {
            kept = {};
        }
        spans.set_row(y, spans.row(y) & kept);
    }
}

Cover left_of(const Brush& brush, const Cover& whole, Point center, Vec<double> unit) {
    Cover cover = whole;
    const PosedPart& posed = brush.posed;
    const double margin = posed.margin(posed.part.reach);
    keep_left(cover.sure, posed.place(center), posed.direction(unit), margin);
    keep_left(cover.maybe, posed.place(center), posed.direction(unit), -margin);
    return cover;
}

bool leaves_doubt(const Cover& cover) {
    const Run rows = cover.sure.rect.y;
    const auto differ = [&](const auto& some, const auto& others) {
        const int first = rows.begin % tile_side;
        return std::memcmp(&some[first], &others[first], rows.size() * sizeof(some[0])) != 0;
    };
    return differ(cover.sure.begins, cover.maybe.begins) || differ(cover.sure.ends, cover.maybe.ends);
}

void settle_doubts(const Brush& brush, const Cover& cover) {
    if (!leaves_doubt(cover)) return;
    for (int y = cover.sure.rect.y.begin; y < cover.sure.rect.y.end; ++y) {
        const Run maybe = cover.maybe.row(y);
        const Run sure = cover.sure.row(y).empty() ? Run{maybe.end, maybe.end} : cover.sure.row(y);
        brush.settle({maybe.begin, sure.begin}, y);
        brush.settle({sure.end, maybe.end}, y);
    }
}

void paint_cover(const Brush& brush, const Cover& cover) {
    paint_spans(brush.field, cover.sure, brush.mode);
    settle_doubts(brush, cover);
}

/// Whether every centre within two margins of the rim is exactly on it, as with a crater of whole radius
/// about a pixel.
///
/// If all lengths are sixteenths, a squared distance differs from r² by 0 or at least 2⁻⁸. A centre within
/// 2m of the rim has it differ by at most 2m(2r + 2m), which is less once m(r + 1) < 2⁻¹⁰.
bool is_on_lattice(const PosedPart& posed, const Arc& arc) {
    if (posed.part.transform || posed.pose.turn.q != 0) return false;
    if (posed.margin(posed.part.reach) * (arc.radius + 1) >= 0x1p-10) return false;
    const auto is_sixteenths = [](double length) {
        return static_cast<double>(static_cast<std::int64_t>(16 * length)) == 16 * length;
    };
    return is_sixteenths(posed.pose.at.x) && is_sixteenths(posed.pose.at.y) && is_sixteenths(arc.radius) &&
           is_sixteenths(arc.center.x) && is_sixteenths(arc.center.y);
}

void paint_disc(const Brush& brush, const Arc& rim, bool open) {
    if (!is_on_lattice(brush.posed, rim))
        return for_each_band(brush.rect,
                             [&](const Rect& band) { paint_cover(brush, cover_of(brush, rim, band)); });
    const ApproxDisc disc = brush.posed.disc(rim, open ? -1 : 1);
    for_each_band(brush.rect,
                  [&](const Rect& band) { paint_spans(brush.field, spans_of(disc, 0, band), brush.mode); });
}

}  // namespace

void paint_arc(const Brush& brush, const shape::PreparedArc& arc) {
    for_each_band(brush.rect,
                  [&](const Rect& band) { settle_doubts(brush, cover_of(brush, arc.source, band)); });
}

void paint_sector(const Brush& brush, const shape::PreparedSector& sector) {
    const shape::PreparedArc& arc = sector.arc;
    if (arc.angle == shape::ArcAngle::full) return paint_disc(brush, arc.source, sector.open.arc);
    for_each_band(brush.rect, [&](const Rect& band) {
        const Cover disc = cover_of(brush, arc.source, band);
        const Cover after_from = left_of(brush, disc, arc.source.center, arc.from_unit);
        const bool is_major = arc.angle == shape::ArcAngle::major;
        if (is_major) paint_cover(brush, after_from);
        paint_cover(brush, left_of(brush, is_major ? disc : after_from, arc.source.center, -arc.to_unit));
    });
}

}  // namespace graze::terrain
