#pragma once

#include "core/sim/double_double.hpp"

namespace graze::sim {

/// Motion at a constant velocity.
struct Trajectory {
    DoubleDouble since;
    DoubleDouble x;
    DoubleDouble y;
    Point velocity;

    static Trajectory resting(Point at) { return {{}, {at.x}, {at.y}, {}}; }

    /// The same trajectory, described from another moment.
    [[nodiscard]] Trajectory from(DoubleDouble time) const {
        const DoubleDouble elapsed = time - since;
        return {time, x + elapsed * velocity.x, y + elapsed * velocity.y, velocity};
    }

    [[nodiscard]] Point start() const { return {x.high, y.high}; }
    [[nodiscard]] Point at(DoubleDouble time) const { return from(time).start(); }
};

/// From `b` to `a`, rounded once.
inline Point offset_at(DoubleDouble time, const Trajectory& a, const Trajectory& b) {
    const Trajectory first = a.from(time);
    const Trajectory second = b.from(time);
    return {(first.x - second.x).high, (first.y - second.y).high};
}

}  // namespace graze::sim
