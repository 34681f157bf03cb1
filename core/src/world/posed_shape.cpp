#include "core/src/world/posed_shape.hpp"

#include "core/src/numeric/approx_pose.hpp"

namespace graze::world {

shape::OrientedBox PosedShape::oriented_box() const {
    const exact::Vec<double> rotor = exact::rotor_of(pose.turn);
    if (!prepared().is_slanted) return {rotor, prepared().box};
    const shape::OrientedBox slanted = prepared().slanted_box();
    return {turned(slanted.rotor, rotor), slanted.box};
}

Box PosedShape::turned_box() const {
    const auto [rotor, box] = oriented_box();
    return exact::grown(exact::ApproxPose{rotor}.carry(box), exact::box_slack(prepared().reach));
}

}  // namespace graze::world
