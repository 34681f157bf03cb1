#include "core/src/world/posed_shape.hpp"

#include "core/src/numeric/approx_pose.hpp"

namespace graze::world {

Box PosedShape::turned_box() const { return exact::turned_box(prepared().box, pose.turn, prepared().reach); }

}  // namespace graze::world
