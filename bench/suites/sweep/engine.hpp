#pragma once

#include "bench/harness/passes.hpp"
#include "bench/suites/sweep/cases.hpp"

namespace graze::bench {

using SweepEngine = CaseEngine<SweepCases>;
using SweepEngines = std::vector<Engine<SweepEngine>>;

/// Which engines have the shapes: all have convex polygons, Box2D rounded ones too, and only graze any.
enum class SweptShapes { convex_polygons, rounded, concave };

SweepEngines slide_engines(SweptShapes shapes = SweptShapes::convex_polygons);
SweepEngines swing_engines(SweptShapes shapes = SweptShapes::convex_polygons);

/// For convex polygons of up to eight edges.
Engine<SweepEngine> float_slide_engine();

// Only in a build that has Box2D.
std::unique_ptr<SweepEngine> make_box2d_time_of_impact();
std::unique_ptr<SweepEngine> make_box2d_shape_cast();

}  // namespace graze::bench
