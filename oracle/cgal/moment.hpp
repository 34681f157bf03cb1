// Moments of a motion, named and ordered exactly.
#pragma once

#include <optional>
#include <utility>

#include "oracle/cgal/exact_motion.hpp"
#include "oracle/cgal/radicals.hpp"

namespace graze::oracle::by_cgal {

/// When a motion carries one point to another of its trajectory. The motion is taken to go on: a slide both
/// ways, and a swing to just short of a full turn.
class Moment {
public:
    /// Of a slide, from the places of the two points along it.
    Moment(Nested from, Nested to) : from_{std::move(from)}, to_{std::move(to)} {
        rough_ = to_.x.rough - from_.x.rough;
    }

    /// Of a swing. The points are at the squared distance `level` from its pivot, which is positive.
    Moment(const NestedPoint& from, const NestedPoint& to, const Root& level, const Swing& swing)
        : from_{from.x_past(swing.about.x), from.y_past(swing.about.y)},
          to_{to.x_past(swing.about.x), to.y_past(swing.about.y)},
          level_(level) {
        is_past_half_turn_ = sine() == (swing.is_clockwise() ? CGAL::POSITIVE : CGAL::NEGATIVE);
        const Interval cosine =
            (from_.x.rough * to_.x.rough + from_.y.rough * to_.y.rough) / interval_of(level);
        rough_ = is_past_half_turn_ ? cosine : -cosine;
    }

    /// Both are of one motion.
    friend bool operator<(const Moment& a, const Moment& b) {
        if (a.is_past_half_turn_ != b.is_past_half_turn_) return b.is_past_half_turn_;
        if (a.rough_.sup() < b.rough_.inf()) return true;
        if (b.rough_.sup() <= a.rough_.inf()) return false;
        Radicals field;
        const Radicals::Sum first = a.scaled_key(field, b);
        const Radicals::Sum second = b.scaled_key(field, a);
        return field.sign(Radicals::sum(first, second, -1)) == CGAL::NEGATIVE;
    }

private:
    struct Coordinates {
        Nested x;
        Nested y;
    };

    static Radicals::Sum product(Radicals& field, const Nested& a, const Nested& b) {
        const Radicals::Sum first = field.of(a);
        return field.product(first, field.of(b));
    }

    CGAL::Sign sine() const {
        const CGAL::Uncertain<CGAL::Sign> rough =
            CGAL::compare(from_.x.rough * to_.y.rough, from_.y.rough * to_.x.rough);
        if (CGAL::is_certain(rough)) return CGAL::get_certain(rough);
        Radicals field;
        const Radicals::Sum first = product(field, from_.x, to_.y);
        return field.sign(Radicals::sum(first, product(field, from_.y, to_.x), -1));
    }

    /// The key grows with time, within either half of a turn. That of a swing comes times both levels.
    Radicals::Sum scaled_key(Radicals& field, const Moment& other) const {
        if (!level_ || !other.level_) {
            const Radicals::Sum end = field.of(to_.x);
            return Radicals::sum(end, field.of(from_.x), -1);
        }
        const Radicals::Sum along_x = product(field, from_.x, to_.x);
        const Radicals::Sum dot = Radicals::sum(along_x, product(field, from_.y, to_.y));
        return field.product(dot, field.of(is_past_half_turn_ ? *other.level_ : -*other.level_));
    }

    Coordinates from_;
    Coordinates to_;
    std::optional<Root> level_;
    bool is_past_half_turn_ = false;
    Interval rough_;  ///< Holds the key.
};

}  // namespace graze::oracle::by_cgal
