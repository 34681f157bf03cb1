// Motions and their beginnings, as plain data.
#pragma once

#include <variant>
#include <vector>

#include <graze/motion.hpp>

namespace graze::oracle {

/// A slide by `share` of the sum of some steps. No double need hold that: the oracles work it out exactly.
struct Glide {
    std::vector<Point> steps;
    double share = 1;
};

using Course = std::variant<Glide, Swing>;

Course course_of(const Motion& motion);

/// The beginning of a course. Shares of 0 and 1 and all those of a glide are exact. A swing ends at a
/// rational turn whose share is within 2⁻⁵⁰ of this one.
Course beginning_of(const Course& course, double share);

/// Half the signed angle of a swing. It may be too small for a double.
long double half_angle_of(const Swing& swing);

}  // namespace graze::oracle
