#include "core/src/query/sweep/crossing.hpp"

#include "core/src/base/compiler.hpp"

namespace graze::sweep {
namespace {

/// Of two centres, which meet once they are `radius` apart. Its point is the second.
class CircleCrossing {
public:
    CircleCrossing(const SweepFrame& frame, Point mover, Point other, double radius)
        : frame_(frame),
          radius_(radius),
          error_(4 * SweepFrame::point_error * frame.extent),
          mover_(frame.approx[0].carry(vec<double>(mover))),
          other_(frame.approx[1].carry(vec<double>(other))) {}

    FilteredSweep outcome() const {
        const bool fourth_powers_fit = radius_ > 0x1p-200 && frame_.extent < 0x1p200;
        if (!fourth_powers_fit) return {};
        return frame_.motion.swings ? swung() : slid();
    }

private:
    /// The heading is off by δ, so a length along or across it by F = E + δX. The mover's line meets the
    /// circle at ±s, where s² is off by less than 3rF, so s by 3rF / s. The way there is off by 4rF / s, and
    /// so is the radius that ends there. All are kept times the slide's length, so that small whole numbers
    /// stay exact.
    FilteredSweep slid() const {
        const RelativeMotion& motion = frame_.motion;
        const double aa = squared_length(motion.by);
        const Vec<double> apart = turned(mover_ - other_, conjugate(motion.by));
        const double ss = aa * (radius_ * radius_) - apart.y * apart.y;
        if (!(aa > 0x1p-400 && aa < 0x1p400 && ss > 0)) return {};
        const double s = std::sqrt(ss);
        const double length = std::sqrt(aa);
        const double per_length = 1 / length;
        const double error = error_ + (2 * motion.drift * per_length + 0x1p-50) * frame_.extent;
        const double way_error = 4 * radius_ * error * length / s;
        const double time = (-apart.x - s) / aa;
        const double time_error = (way_error + 2 * motion.drift) * per_length;
        if (!(time > time_error && time + time_error + 0x1p-50 < 1 && time_error < tolerance &&
              way_error < tolerance * radius_))
            return {};
        return touch(time, turned({-s, apart.y}, motion.by) * (per_length * per_length));
    }

    /// When they touch, the centres' dot product is k and their cross product ±s, by the law of cosines. Such
    /// products are off by less than XE, and are at most p. So s² = p² − k² is off by less than 5pXE, and s
    /// by 5pXE / s. The angle from the start to there is then off by less than 16XE / s.
    FilteredSweep swung() const {
        const double way = frame_.motion.clockwise ? -1 : 1;
        const double rr = squared_length(mover_);
        const double k = (rr + squared_length(other_) - radius_ * radius_) / 2;
        const double pp = rr * squared_length(other_);
        const double ss = pp - k * k;
        if (!(ss > 0)) return {};
        const double s = std::sqrt(ss);
        const double angle_error = 16 * frame_.extent * error_ / s;
        if (!(2 * error_ + std::sqrt(rr) * angle_error < tolerance * radius_)) return {};
        const Vec<double> rotor =
            turned({dot(mover_, other_), cross(mover_, other_) * way}, Vec<double>{k, -s}) * (1 / pp);
        const double time = share_of_swing(frame_.motion, rotor, 1, angle_error);
        if (time == 0) return {};
        return touch(time, turned(mover_, {rotor.x, rotor.y * way}) - other_);
    }

    FilteredSweep touch(double time, Vec<double> apart) const {
        const double length = std::sqrt(squared_length(apart));
        return {filter::FilterResult::hit, time, other_ + vec<double>(frame_.origin),
                Vec<double>{apart.x / length, apart.y / length}};
    }

    const SweepFrame& frame_;
    double radius_;
    double error_;
    Vec<double> mover_;
    Vec<double> other_;
};

}  // namespace

GRAZE_FLATTEN FilteredSweep circle_crossing(const SweepFrame& frame, const Circle& mover,
                                            const Circle& other) {
    FilteredSweep found =
        CircleCrossing(frame, mover.center, other.center, mover.radius + other.radius).outcome();
    found.point = found.point + found.normal * other.radius;
    return found;
}

GRAZE_FLATTEN FilteredSweep plain_crossing(const SweepQuery& query, const Features& features, Sign before) {
    const auto is_circle = [](const Feature& feature) {
        return feature.kind == Feature::Kind::corner || feature.kind == Feature::Kind::rim;
    };
    const unsigned side = mover_of(features);
    const Feature& circle = features[side];
    const Feature& other = features[1 - side];
    const auto radius = [&](unsigned of) {
        return features[of].radius() + query.operands[of].part->approx_offset();
    };
    if (!is_circle(circle)) return {};
    if (is_circle(other) && before == Sign::positive)
        return circle_crossing(query, {circle.a, radius(0)}, {other.a, radius(1)});
    if (other.kind != Feature::Kind::edge) return {};
    FilteredSweep found =
        Crossing(query, side, circle.a, {other.a, other.b}, before, radius(0) + radius(1)).outcome();
    found.point = found.point + found.normal * radius(1);
    return found;
}

}  // namespace graze::sweep
