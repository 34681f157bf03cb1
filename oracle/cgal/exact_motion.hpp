// A motion, its first part, and the transformation at which it ends.
#pragma once

#include <variant>

#include "oracle/cgal/convert.hpp"
#include "oracle/driver/partial_swing.hpp"

namespace graze::oracle::by_cgal {

/// The step of a slide, which no double need hold, or a swing.
using ExactMotion = std::variant<Vector, Swing>;

inline ExactMotion exact_motion(const Motion& motion) {
    if (const auto* slide = std::get_if<Slide>(&motion)) return Vector(slide->by.x, slide->by.y);
    return std::get<Swing>(motion);
}

inline ExactMotion beginning_of(const ExactMotion& motion, double share) {
    if (const auto* step = std::get_if<Vector>(&motion)) return *step * Number(share);
    return partial_swing(std::get<Swing>(motion), share);
}

/// How far a motion goes: the step of a slide, or the direction of half of a swing's angle. The mean of two
/// that are near lies between them.
inline Vector progress_of(const ExactMotion& motion) {
    const auto* swing = std::get_if<Swing>(&motion);
    return swing != nullptr ? of_moderate_length(swing->turn.p, swing->turn.q) : std::get<Vector>(motion);
}

inline Transformation transformation_at(const Vector& progress, const ExactMotion& motion) {
    const auto* swing = std::get_if<Swing>(&motion);
    if (swing == nullptr) return {CGAL::TRANSLATION, progress};
    return transformation_of(swing->about, progress) *
           transformation_of(Pose{.at = {-swing->about.x, -swing->about.y}});
}

inline Transformation transformation_of(const ExactMotion& motion) {
    return transformation_at(progress_of(motion), motion);
}

}  // namespace graze::oracle::by_cgal
