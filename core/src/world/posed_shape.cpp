#include "core/src/world/posed_shape.hpp"

#include "core/src/numeric/approx_pose.hpp"

namespace graze::world {

Box PosedShape::turned_box() const {
    return exact::grown(exact::ApproxPose{exact::rotor_of(pose.turn)}.carry(prepared().box),
                        exact::box_slack(prepared().reach));
}

}  // namespace graze::world
