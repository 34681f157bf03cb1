#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::terrain {

/// Holds whatever a box in a shape's coordinates does, once the shape is posed. The last sum needs no margin:
/// it is only compared with doubles, and rounding is monotone.
inline Box placed(const Box& local, const detail::PreparedShape& shape, const Pose& pose) {
    const Box box = pose.turn.q == 0 ? local : exact::turned_box(local, pose.turn, shape.reach);
    const double radius = shape.radius;
    return {{std::max(box.min.x, -radius) + pose.at.x, std::max(box.min.y, -radius) + pose.at.y},
            {std::min(box.max.x, radius) + pose.at.x, std::min(box.max.y, radius) + pose.at.y}};
}

}  // namespace graze::terrain
