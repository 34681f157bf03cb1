// A convex figure has one span a row. It comes twice: shrunk by the margin, for the centres that are surely
// inside, and grown by it, for those that may be.
#pragma once

#include "core/src/terrain/brush.hpp"

namespace graze::terrain {

struct PixelCoverage {
    Spans sure;
    Spans maybe;
};

template <class Visit>
void for_each_band(const Rect& rect, const Visit& visit) {
    for (int band = tiles_over(rect.y).begin; band < tiles_over(rect.y).end; ++band)
        visit(Rect{rect.x, rect.y & pixels_of(band)});
}

// Points and directions are in the part's coordinates.

/// The disc under an arc.
PixelCoverage coverage_of(const Brush& brush, const Arc& arc, const Rect& band);

/// What lies at least `depth` to the left of a line.
PixelCoverage left_of(const Brush& brush, const PixelCoverage& whole, Point origin, Vec<double> unit,
                      double depth = 0);

void settle_doubts(const Brush& brush, const PixelCoverage& coverage);
void paint_cover(const Brush& brush, const PixelCoverage& coverage);

/// Paints what lies within the arc's angle.
void paint_wedge(const Brush& brush, const PixelCoverage& whole, const shape::PreparedArc& arc);

}  // namespace graze::terrain
