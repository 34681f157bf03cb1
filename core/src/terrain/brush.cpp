#include "core/src/terrain/brush.hpp"

#include "core/src/base/overloaded.hpp"
#include "core/src/terrain/placing.hpp"

namespace graze::terrain {
namespace {

void paint_part(const Brush& brush, Tuning tuning) {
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

/// The plain twin of all the scans.
void settle_all(const Brush& brush, const Rect& rect) {
    for (int y = rect.y.begin; y < rect.y.end; ++y) brush.settle(rect.x, y);
}

}  // namespace

// The exact painter tests the whole part, so edges with wide margins would repeat each other's work.
void paint_edges(const Brush& brush, const shape::PreparedPolygon& polygon,
                 void (*paint_edge)(const Brush&, const Segment&)) {
    std::optional<Box> doubtful;
    Brush of_edge = brush;
    for_each_edge(polygon, [&](Point a, Point b) {
        of_edge.reach = exact::taxicab(vec<double>(a)) + exact::taxicab(vec<double>(b)) +
                        brush.posed.part.approx_offset();
        if (of_edge.margin() < 1) return paint_edge(of_edge, {a, b});
        const Box box = of_edge.box_around({a, b});
        doubtful = exact::merged(doubtful.value_or(box), box);
    });
    if (doubtful) settle_all(brush, centres_in(*doubtful, brush.rect));
}

Rect paint_shape(Field& field, const detail::PreparedShape& shape, const Pose& pose, Paint mode,
                 Tuning tuning) {
    const auto rect_of = [&](const Box& box) { return centres_in(placed(box, shape, pose), field.bounds()); };
    const Rect whole = shape.empty() ? Rect{} : rect_of(shape.box);
    if (whole.empty()) return {};
    shape.tree().any_leaf(shape.box, [&](const shape::BoxTree::Node& leaf) {
        const PosedPart posed(shape.parts()[leaf.begin], pose, field.reach());
        ExactPainter exact_painter(posed, shape.fast_stage);
        const Brush brush{field, shape.parts().size() == 1 ? whole : rect_of(leaf.box) & whole, mode, posed,
                          exact_painter};
        if (!brush.rect.empty()) shape.fast_stage ? paint_part(brush, tuning) : settle_all(brush, brush.rect);
        return false;
    });
    return whole;
}

}  // namespace graze::terrain
