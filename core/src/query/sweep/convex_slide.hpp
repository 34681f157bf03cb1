// Whether two small convex parts hit in a slide, with no events: they miss exactly if one line keeps them
// apart from start to end. That settles a shape at rest on a floor, or an ulp above it, with a few signs.
#pragma once

#include <array>

#include "core/src/query/sweep/meeting.hpp"
#include "core/src/shape/convex_part.hpp"

namespace graze::sweep {

using shape::ConvexPart;

class ConvexSlide {
public:
    /// The cores are in the coordinates of the query's parts, and outlive this.
    ConvexSlide(const SweepQuery& query, const ConvexPart& a, const ConvexPart& b);

    /// False if neither has area, or if the slide is so long that its square could overflow. The tests below
    /// then say nothing.
    bool applies() const { return taxicab_by_ < 0x1p200 && (is_round_ || count(0) > 2 || count(1) > 2); }

    bool ever_hit() const { return !any_axis({.slides = !query_.motion.is_still(), .may_touch = is_open_}); }
    bool closures_hit_at_start() const { return !any_axis({}); }

private:
    struct AxisTest {
        bool slides = false;
        bool may_touch = false;
    };

    struct Axis;
    struct Heights;

    std::size_t count(unsigned side) const { return cores_[side]->corners.size(); }

    /// Counter-clockwise.
    std::size_t next(unsigned side, std::size_t i) const {
        if (cores_[side]->clockwise) return (i > 0 ? i : count(side)) - 1;
        return i + 1 < count(side) ? i + 1 : 0;
    }

    bool any_axis(AxisTest question) const;
    bool any_edge(unsigned side, AxisTest question) const;
    bool any_corners(bool at_end, AxisTest question) const;
    Heights heights_of(unsigned side, const Axis& axis) const;
    bool separates(const Axis& axis, AxisTest question) const;

    /// The least gap along an axis between the corners of two sets, a bit each, as it lies to zero.
    template <class N>
    Fit precise_gap(const SweepQuery& query, const Axis& axis, std::array<unsigned, 2> nearest,
                    bool slides) const;
    Fit touch_in_one_pose(const Axis& axis, std::array<unsigned, 2> nearest, bool slides) const;
    Feature edge_of(const Axis& axis) const;

    const SweepQuery& query_;
    std::array<const ConvexPart*, 2> cores_;
    bool is_open_;
    bool is_round_;

    // In the query's frame, shrunk.
    std::array<std::array<Vec<double>, ConvexPart::most_corners>, 2> corners_;
    double radius_;  ///< Of both.
    Vec<double> by_;
    double taxicab_by_;
    double by_error_;
};

}  // namespace graze::sweep
