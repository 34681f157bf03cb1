#include "oracle/driver/course.hpp"

#include <cmath>

namespace graze::oracle {

Course course_of(const Motion& motion) {
    if (const auto* slide = std::get_if<Slide>(&motion)) return Glide{{slide->by}};
    return std::get<Swing>(motion);
}

Course beginning_of(const Course& course, double share) {
    if (share == 1) return course;
    if (const auto* glide = std::get_if<Glide>(&course)) return Glide{glide->steps, share};
    const auto& swing = std::get<Swing>(course);
    const long double half = half_angle_of(swing) * share;
    // Only the ratio counts, and the least angle that two doubles can make is near 2⁻¹⁴⁰⁷.
    const long double scale = std::abs(half) < 0x1p-900L ? 0x1p500L : 1;
    return Swing{swing.about,
                 {static_cast<double>(std::cos(half) * scale), static_cast<double>(std::sin(half) * scale)}};
}

long double half_angle_of(const Swing& swing) {
    const long double size = std::atan2(std::abs(static_cast<long double>(swing.turn.q)), swing.turn.p);
    return swing.is_clockwise() ? -size : size;
}

}  // namespace graze::oracle
