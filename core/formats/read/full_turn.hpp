#pragma once

namespace graze::io {

/// Whether two numbers that are exactly a multiple of 360 apart have these as their nearest doubles. That
/// holds for 0.1 and 360.1, and for h − 180 and h + 180 computed in doubles, but not for 0 and the double
/// next to 360. Past 1e12 degrees, where neighbouring doubles become distinct directions, it never holds.
bool are_whole_turns_apart(double from_degrees, double to_degrees);

}  // namespace graze::io
