// Paints the pixels whose centres are in a shape.
//
// Each part is scanned in plain doubles, which settles every centre that is not within a margin of its
// boundary. The exact painter has the rest: a few exact touches or, of a disc of radius 1e100, everything.
#pragma once

#include "core/src/terrain/exact_painter.hpp"
#include "core/src/terrain/pixel_store.hpp"

namespace graze::terrain {

/// One part on its way onto a field. It changes nothing beyond `rect`.
struct Brush {
    PixelStore& store;
    Rect rect;
    Paint mode;
    const PosedPart& posed;
    ExactPainter& exact_painter;

    void settle(Interval doubtful, int y) const { exact_painter.paint(store.bits, doubtful, y, mode); }
};

/// Ring by ring: a fill needs every edge, so the tree would cull nothing.
template <class Visit>
void for_each_edge(const shape::PreparedPolygon& polygon, const Visit& visit) {
    for (std::size_t ring = 0; ring < polygon.ring_starts.size(); ++ring) {
        const std::span<const Point> points = polygon.ring(ring);
        for (std::size_t i = 1; i < points.size(); ++i) visit(points[i - 1], points[i]);
    }
}

void paint_arc(const Brush& brush, const shape::PreparedArc& arc);
void paint_sector(const Brush& brush, const shape::PreparedSector& sector);
void paint_segment(const Brush& brush, const Segment& segment);
void paint_polygon(const Brush& brush, const shape::PreparedPolygon& polygon, Tuning tuning);
void paint_buffered(const Brush& brush, Tuning tuning);

/// Returns the rectangle, which is still to be counted. The pose is valid.
Rect paint_shape(PixelStore& store, const detail::PreparedShape& shape, const Pose& pose, Paint mode,
                 Tuning tuning);

}  // namespace graze::terrain
