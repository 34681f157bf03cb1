// Discs, sectors and arcs, a band of rows at a time.
#include "core/src/terrain/pixel_coverage.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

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
                             [&](const Rect& band) { paint_cover(brush, coverage_of(brush, rim, band)); });
    const ApproxDisc disc = brush.posed.disc(rim, open ? -1 : 1);
    for_each_band(brush.rect,
                  [&](const Rect& band) { paint_spans(brush.store, spans_of(disc, 0, band), brush.mode); });
}

}  // namespace

void paint_arc(const Brush& brush, const shape::PreparedArc& arc) {
    for_each_band(brush.rect,
                  [&](const Rect& band) { settle_doubts(brush, coverage_of(brush, arc.source, band)); });
}

void paint_sector(const Brush& brush, const shape::PreparedSector& sector) {
    const shape::PreparedArc& arc = sector.arc;
    if (arc.angle == shape::ArcAngle::full) return paint_disc(brush, arc.source, sector.open.arc);
    for_each_band(brush.rect,
                  [&](const Rect& band) { paint_wedge(brush, coverage_of(brush, arc.source, band), arc); });
}

}  // namespace graze::terrain
