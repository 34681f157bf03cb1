// Two rectangles overlap unless a side of one separates them. Each such gap changes linearly with time.
#include "core/src/world/moving_box.hpp"

#include <algorithm>

namespace graze::world {
namespace {

/// The shares of a stretch at which no gap that it was shown is open.
class OverlapTimes {
public:
    void keep_overlap(const MovingBox::EndBoxes& a, const MovingBox::EndBoxes& b) {
        for (const auto axis : {&Point::x, &Point::y}) {
            keep_closed(a[0].min.*axis - b[0].max.*axis, a[1].min.*axis - b[1].max.*axis);
            keep_closed(b[0].min.*axis - a[0].max.*axis, b[1].min.*axis - a[1].max.*axis);
        }
    }

    /// The gaps have the right signs, and each time is off by at most 4u.
    double share() const { return last_ - first_ + 0x1p-48; }

private:
    void keep_closed(double before, double after) {
        if (before > 0) {
            first_ = std::max(first_, after > 0 ? 2 : before / (before - after));
        } else if (after > 0) {
            last_ = std::min(last_, before / (before - after));
        }
    }

    double first_ = 0;
    double last_ = 1;
};

}  // namespace

double share_in_overlap(const MovingBox& a, const MovingBox& b, TimeInterval stretch) {
    OverlapTimes times;
    times.keep_overlap(a.ends, a.around(b, stretch));
    if (times.share() >= 0) times.keep_overlap(b.ends, b.around(a, stretch));
    return times.share();
}

}  // namespace graze::world
