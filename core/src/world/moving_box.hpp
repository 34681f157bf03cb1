#pragma once

#include <array>

#include "core/src/numeric/approx_pose.hpp"
#include "core/src/shape/prepare/measures.hpp"

namespace graze::world {

/// A stretch of a frame's time, in shares of the frame. An ordinary frame has only the moment 0.
struct TimeInterval {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
};

/// An oriented box that holds some sliding bodies at both ends of a stretch. As they go straight, it holds
/// them between too, if each of its sides goes straight.
///
/// It is given about a point that slides with one of them, so rounding costs a share of the distances between
/// bodies, and not of their coordinates.
struct MovingBox {
    using EndBoxes = std::array<Box, 2>;

    Segment way;               ///< Of its origin, through the whole frame.
    exact::Vec<double> rotor;  ///< Off by at most 16u.
    EndBoxes ends;

    /// Boxes in its own coordinates that hold the other.
    ///
    /// The two rotors and their product are off by 35u, and an offset by 25u of the distances at the frame's
    /// ends. That is within what `box_slack` allows for.
    EndBoxes around(const MovingBox& other, TimeInterval stretch) const {
        const exact::Vec<double> back = conjugate(rotor);
        const exact::Vec<double> turn = turned(other.rotor, back);
        const exact::Vec<double> first = exact::vec<double>(other.way.a) - exact::vec<double>(way.a);
        const exact::Vec<double> last = exact::vec<double>(other.way.b) - exact::vec<double>(way.b);
        const auto at = [&](double time, const Box& box) {
            const exact::ApproxPose pose{turn, turned(first * (1 - time) + last * time, back)};
            return exact::grown(
                pose.carry(box),
                exact::box_slack(exact::taxicab(first) + exact::taxicab(last) + prepare::reach_of(box)));
        };
        const Box start = at(stretch.from, other.ends[0]);
        return {start, stretch.length() == 0 ? start : at(stretch.to, other.ends[1])};
    }
};

/// For what share of the stretch the two may overlap. Negative if they never do.
double share_in_overlap(const MovingBox& a, const MovingBox& b, TimeInterval stretch);

}  // namespace graze::world
