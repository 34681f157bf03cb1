#include "core/src/terrain/brush.hpp"

#include "core/src/base/overloaded.hpp"
#include "core/src/terrain/clamped_polygon.hpp"
#include "core/src/terrain/placing.hpp"

namespace graze::terrain {
namespace {

/// The plain twin of all the scans.
void settle_all(const Brush& brush) {
    for (int y = brush.rect.y.begin; y < brush.rect.y.end; ++y) brush.settle(brush.rect.x, y);
}

void scan(const Brush& brush, Tuning tuning) {
    // Each piece of the boundary would leave the same pixels in doubt.
    if (brush.posed.margin(brush.posed.part.reach) >= 1) return settle_all(brush);
    if (brush.posed.part.offset) return paint_buffered(brush, tuning);
    std::visit(
        Overloaded{[&](Point point) {
                       paint_segment(brush, {point, point});
                   },
                   [&](const Segment& segment) { paint_segment(brush, segment); },
                   [&](const shape::PreparedArc& arc) { paint_arc(brush, arc); },
                   [&](const shape::PreparedSector& sector) { paint_sector(brush, sector); },
                   [&](const shape::PreparedPolygon& polygon) { paint_polygon(brush, polygon, tuning); }},
        brush.posed.part.primitive);
}

/// A doubt may cost a test of every edge, so a polygon with a wide margin is first brought near.
void paint_part(const Brush& brush, Tuning tuning) {
    const PosedPart& posed = brush.posed;
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&posed.part.primitive);
    const auto widest_extent = static_cast<double>(tuning.threshold(1 << 30, 1 << 7));
    if (polygon == nullptr || posed.margin(posed.part.reach) < exact::box_slack(widest_extent))
        return scan(brush, tuning);
    const ClampedPolygon clamped(posed, *polygon, brush.rect);
    const Pose unmoved;
    const PosedPart near(clamped.part(), unmoved, posed.terrain_reach);
    scan({brush.store, brush.rect, brush.mode, near, brush.exact_painter}, tuning);
}

}  // namespace

Rect paint_shape(PixelStore& store, const detail::PreparedShape& shape, const Pose& pose, Paint mode,
                 Tuning tuning) {
    const auto rect_of = [&](const Box& box) { return centres_in(placed(box, shape, pose), store.bounds()); };
    const Rect whole = shape.empty() ? Rect{} : rect_of(shape.box);
    if (whole.empty()) return {};
    shape.tree().any_leaf(shape.box, [&](const shape::BoxTree::Node& leaf) {
        const PosedPart posed(shape.parts()[leaf.begin], pose, store.reach());
        ExactPainter exact_painter(posed, shape.fast_stage);
        const Brush brush{store, shape.parts().size() == 1 ? whole : rect_of(leaf.box) & whole, mode, posed,
                          exact_painter};
        if (!brush.rect.empty()) shape.fast_stage ? paint_part(brush, tuning) : settle_all(brush);
        return false;
    });
    return whole;
}

}  // namespace graze::terrain
