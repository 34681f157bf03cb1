// Moments of a motion, named and ordered exactly, and those at which it brings a point to a line or a circle.
#pragma once

#include <optional>
#include <vector>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/exact_motion.hpp"

namespace graze::oracle::by_cgal {

/// The motion is taken to go on: a slide both ways, and a swing to a full turn. By default, the start.
struct Moment {
    /// Grows with time. It is the share of a slide, and goes from 0 to 4 in a full turn.
    Number key;
    Xy spin{1, 0};  ///< The cosine and sine of a swing's angle, counted in its own direction.

    /// Both are of one motion.
    friend bool operator<(const Moment& a, const Moment& b) { return compare(a.key, b.key) == CGAL::SMALLER; }
};

/// When a swing has turned (1, 0) to `direction`, whose `length` is positive.
inline Moment moment_of_turn(const Xy& direction, const Number& length) {
    const Xy spin = direction / length;
    return {direction.y.sign() == CGAL::NEGATIVE ? 3 + spin.x : 1 - spin.x, spin};
}

/// A motion that goes somewhere, by its moments.
class MotionTimes {
public:
    explicit MotionTimes(const ExactMotion& motion) {
        if (const auto* swing = std::get_if<ExactSwing>(&motion)) {
            pivot_ = swing->pivot;
            way_ = swing->is_clockwise() ? -1 : 1;
        } else {
            step_ = std::get<Xy>(motion);
        }
    }

    /// How the still shape moves, as seen from the moving one. It has the same moments.
    MotionTimes reversed() const {
        MotionTimes back = *this;
        back.step_ = -step_;
        back.way_ = -way_;
        return back;
    }

    Xy turned(const Xy& v, const Moment& moment) const {
        return pivot_ ? v * moment.spin.x + v.turned_left() * (moment.spin.y * way_) : v;
    }

    Xy carried(const Xy& point, const Moment& moment) const {
        return pivot_ ? *pivot_ + turned(point - *pivot_, moment) : point + step_ * moment.key;
    }

    /// Holds all the places of what is in a box, which must not be empty.
    Bounds reach_of(const Bounds& box) const {
        if (!pivot_) return slid(box, step_);
        return grown(bounds_of(*pivot_),
                     CGAL::abs(x_of(box) - pivot_->x.rough()) + CGAL::abs(y_of(box) - pivot_->y.rough()));
    }

    /// `progress` is as `progress_of` gives it.
    Moment moment_at(const Xy& progress) const {
        if (!pivot_) return {progress.dot(step_) / step_.squared_length()};
        const Number p = progress.x;
        const Number q = progress.y * way_;
        if (q == 0) return {p < 0 ? 4 : 0};
        return moment_of_turn({p * p - q * q, 2 * p * q}, progress.squared_length());
    }

    /// A rational progress strictly between two moments, which must be in that order.
    Xy progress_between(const Moment& early, const Moment& late) const {
        if (!pivot_) return step_ * between(early.key, late.key);
        const Number p = between(half_angle_of(late), half_angle_of(early));
        return {p, (p < 0 ? 1 + p : 1 - p) * way_};
    }

    /// When one point comes to another of its trajectory, which is at this level. Neither is the pivot.
    Moment moment_between(const Xy& from, const Xy& to, const Number& level) const {
        if (!pivot_) return {(to - from).dot(step_) / step_.squared_length()};
        const Xy start = from - *pivot_;
        const Xy end = to - *pivot_;
        return moment_of_turn({start.dot(end), start.cross(end) * way_}, level);
    }

    /// When the dot product of the point with `normal` is `height`. Never, if that product does not change.
    std::vector<Moment> moments_on_line(const Xy& point, const Xy& normal, const Number& height) const {
        if (pivot_) return moments_of_arm(point - *pivot_, normal, height - normal.dot(*pivot_));
        const Number rate = normal.dot(step_);
        if (rate.sign() == CGAL::ZERO) return {};
        return {{(height - normal.dot(point)) / rate}};
    }

    /// When the point is at this distance from `center`. Never, if its distance does not change.
    std::vector<Moment> moments_on_circle(const Xy& point, const Xy& center, const Number& distance) const {
        if (pivot_) {
            const Xy arm = point - *pivot_;
            const Xy normal = center - *pivot_;
            return moments_of_arm(arm, normal,
                                  (arm.squared_length() + normal.squared_length() - square(distance)) * 0.5);
        }
        const Xy to_center = center - point;
        const Number norm = step_.squared_length();
        std::vector<Moment> moments;
        for_each_root(square(distance) * norm - square(step_.cross(to_center)),
                      [&](const Number& root) { moments.push_back({(step_.dot(to_center) + root) / norm}); });
        return moments;
    }

private:
    /// The p of the direction of half of the angle, scaled to |p| + q = 1. It falls from 1 to −1.
    static Number half_angle_of(const Moment& moment) {
        const Number& p = moment.spin.y;
        const Number q = 1 - moment.spin.x;
        if (q.sign() == CGAL::ZERO) return 1 - moment.key * 0.5;
        return p / (p.sign() == CGAL::NEGATIVE ? q - p : q + p);
    }

    /// Solves rate · spin = height, a line that cuts the unit circle.
    std::vector<Moment> moments_of_arm(const Xy& arm, const Xy& normal, const Number& height) const {
        const Number norm = arm.squared_length() * normal.squared_length();
        if (norm == 0) return {};
        std::vector<Moment> moments;
        for_each_root(norm - square(height), [&](const Number& root) {
            const Xy rate{normal.dot(arm), arm.cross(normal) * way_};
            moments.push_back(moment_of_turn(rate * height + rate.turned_left() * root, norm));
        });
        return moments;
    }

    std::optional<Xy> pivot_;
    int way_ = 1;
    Xy step_;
};

}  // namespace graze::oracle::by_cgal
