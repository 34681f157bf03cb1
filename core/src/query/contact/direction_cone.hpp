#pragma once

#include <optional>

#include "core/src/query/contact/local_frame.hpp"

namespace graze::contact {

/// The directions of a run's edges lie about its chord, at slopes up to `spread`.
struct DirectionCone {
    Vec chord;
    double spread = 0;
};

/// With the edge before the run, which its first corner has. Nothing if some slope is above 1, or
/// some edge is too short to bound the normals of its corners.
std::optional<DirectionCone> direction_cone_of(const shape::PreparedPolygon& polygon,
                                               const shape::BoxTree::Node& run, gap::Scale scale);

/// If not, no corner of one run has the normal of an edge or corner of the other.
inline bool may_be_parallel(const DirectionCone& one, const DirectionCone& other) {
    return std::abs(cross(one.chord, other.chord)) * (1 - one.spread * other.spread) <=
           (one.spread + other.spread) * std::abs(dot(one.chord, other.chord)) + 0x1p-40;
}

}  // namespace graze::contact
