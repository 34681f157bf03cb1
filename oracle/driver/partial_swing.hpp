#pragma once

#include <graze/motion.hpp>

namespace graze::oracle {

/// The first part of a swing. Shares of 0 and 1 are exact. Any other ends at a rational turn whose share is
/// within 2⁻⁵⁰ of this one.
Swing partial_swing(const Swing& swing, double share);

/// Half the signed angle of a swing. It may be too small for a double.
long double half_angle_of(const Swing& swing);

}  // namespace graze::oracle
