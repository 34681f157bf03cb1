// The 15 pair tests, with every boundary taken as closed. open.hpp takes over where one is not.
//
// Each comes once, in the order point, segment, arc, sector, polygon. Most rest on one fact: two connected
// closed sets meet exactly when their boundaries do, or when one holds some chosen point of the other.
#pragma once

#include "core/src/query/intersect/point_arc.hpp"
#include "core/src/query/intersect/point_polygon.hpp"
#include "core/src/query/intersect/point_sector.hpp"
#include "core/src/query/intersect/point_segment.hpp"

namespace graze::intersect {

bool intersects(const Location auto& point, const InputPoint& input) { return coincide(input, point); }

bool intersects(const FramedSegment& first, const FramedSegment& second);
bool intersects(const FramedSegment& segment, const FramedArc& arc);
bool intersects(const FramedSegment& segment, const FramedSector& sector);
bool intersects(const FramedSegment& segment, const FramedPolygon& polygon);

bool intersects(const FramedArc& first, const FramedArc& second);
bool intersects(const FramedArc& arc, const FramedSector& sector);
bool intersects(const FramedArc& arc, const FramedPolygon& polygon);

bool intersects(const FramedSector& first, const FramedSector& second);
bool intersects(const FramedSector& sector, const FramedPolygon& polygon);

bool intersects(const FramedPolygon& first, const FramedPolygon& second);

}  // namespace graze::intersect
