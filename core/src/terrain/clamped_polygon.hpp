#pragma once

#include <vector>

#include "core/src/terrain/posed_part.hpp"
#include "core/src/terrain/rect.hpp"

namespace graze::terrain {

/// A posed polygon or chain in the terrain's coordinates, with all that lies far out moved onto a box around
/// a rectangle. It holds the same centres there, but for rounding that goes by the size of that box.
class ClampedPolygon {
public:
    ClampedPolygon(const PosedPart& posed, const shape::PreparedPolygon& polygon, const Rect& rect);

    // The part points into it.
    ClampedPolygon(const ClampedPolygon&) = delete;
    ClampedPolygon& operator=(const ClampedPolygon&) = delete;

    /// With the buffer. It has no tree and no form, so it is only for scanning.
    const shape::Part& part() const { return part_; }

private:
    std::vector<Point> points_;
    std::vector<std::uint32_t> ring_starts_;
    shape::Part part_;
};

}  // namespace graze::terrain
