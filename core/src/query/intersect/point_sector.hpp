// A sector is what its disc and its wedge have in common.
#pragma once

#include "core/src/query/intersect/point_arc.hpp"

namespace graze::intersect {

/// For a point on the spoke's line.
bool spans(const Spoke& spoke, const Location auto& point) {
    return ahead(spoke.ray, point) >= Sign::zero && in_circle(spoke.circle, point) >= Sign::zero;
}

bool intersects(const Location auto& point, const FramedSector& sector) {
    return in_circle(sector.circle(), point) >= Sign::zero && spans(sector.rim, point);
}

/// Like `intersects`, but the open pieces are not part of the sector.
bool belongs(const Location auto& point, const FramedSector& sector) {
    const auto on_ray = [&](const Line& ray) {
        return side(ray, point) == Sign::zero && ahead(ray, point) >= Sign::zero;
    };
    if (!intersects(point, sector)) return false;
    if (sector.open.arc && in_circle(sector.circle(), point) == Sign::zero) return false;
    if (sector.open.from && on_ray(sector.rim.from())) return false;
    return !(sector.open.to && on_ray(sector.rim.to()));
}

}  // namespace graze::intersect
