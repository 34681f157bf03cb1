// Bodies as geometry, built only when it is asked for. A simulation never asks.
#pragma once

#include <array>
#include <cstdint>

#include <graze/geometry.hpp>

#include "core/formats/cases/scenario.hpp"

namespace graze::sim {

/// What a face, square or triangle of radius 1 holds. An eye is the outline again, smaller.
struct FaceLayout {
    Geometry outline;
    Ring mouth;
    double eye_size = 0;  ///< Also how far each eye is from the centre, along the x axis.
};

FaceLayout face_layout_of(BodyKind kind);

/// In degrees a second, against its parent. The body is number 1, and the eyes of n are 2n and 2n + 1.
double spin_of(std::uint64_t eye);

/// What collides, unturned. With a `pad`, it holds at least all that is within that distance.
Geometry outline_of(BodyKind kind, double radius, std::uint64_t generation, double pad = 0);

/// The whole tree of posed parts, unturned, with its eyes as they are `age` seconds after it came in.
/// Of a face it is the collection {outline, mouth, left eye, right eye}; of a cluster, the outline.
Geometry full_geometry_of(BodyKind kind, double radius, std::uint64_t generation, double age);

}  // namespace graze::sim
