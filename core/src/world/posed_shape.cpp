#include "core/src/world/posed_shape.hpp"

#include "core/src/numeric/rough_pose.hpp"

namespace graze::world {

Box PosedShape::turned_box() const {
    return exact::grown(exact::RoughPose{exact::rotor_of(pose.turn)}.carry(prepared().box),
                        exact::box_slack(prepared().reach));
}

}  // namespace graze::world
