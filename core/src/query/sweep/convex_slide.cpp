// The slide is a segment, which must keep the summed radius away from the Minkowski difference of the cores.
// Both are convex, so if it does, it does along the *axis* between their nearest points. That is square to an
// edge of a core, or square to the slide, or runs between two corners at an end of the slide.
//
// In doubles, the shrunk corners and the radius are each off by at most ε = 32u, and a difference of corners
// and the radius add up to at most 1. So along an axis n that is off by δ, a gap is off by less than
// 2δ + 4ε|n| at the start, and by as much again for each unit of the slide.
#include "core/src/query/sweep/convex_slide.hpp"

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/query/sweep/convex.hpp"

namespace graze::sweep {
namespace {

constexpr double corner_error = SweepQuery::point_error;

/// More than a length loses when its square underflows.
constexpr double least_gap = 0x1p-490;

}  // namespace

/// It points from the second part to the first.
struct ConvexSlide::Axis {
    enum class Kind { edge, slide, corners };

    Kind kind;
    Vec<double> approx;
    double error;

    /// Of an edge, its part. Of the slide, 1 for its right. Of corners, 1 for the end of the slide.
    unsigned which;
    std::array<std::size_t, 2> corners{};  ///< Where the edge starts, or one of each part.
};

/// Of some corners of one part along an axis, away from the other.
struct ConvexSlide::Heights {
    /// A bit for each corner.
    unsigned near_lowest(double margin) const {
        unsigned bits = 0;
        for (std::size_t i = begin; i < end; ++i) bits |= of_corners[i] <= lowest + margin ? 1U << i : 0;
        return bits;
    }

    std::array<double, ConvexPart::most_corners> of_corners;
    std::size_t begin = 0;
    std::size_t end = 0;
    double lowest = HUGE_VAL;
};

ConvexSlide::ConvexSlide(const SweepQuery& query, const ConvexPart& a, const ConvexPart& b)
    : query_(query),
      cores_{&a, &b},
      is_open_(query.operands[0].is_open() || query.operands[1].is_open()),
      is_round_(a.radius + b.radius + query.offset() > 0),
      radius_((a.radius + b.radius + query.offset()) * query.shrink),
      by_(query.motion.by * query.shrink),
      taxicab_by_(exact::taxicab(by_)),
      by_error_(query.motion.drift * query.shrink + least_gap) {
    exact::count(&exact::Counts::pieces, count(0) * count(1));
    for (const unsigned side : {0U, 1U}) {
        for (std::size_t i = 0; i < count(side); ++i)
            corners_[side][i] =
                query.approx[side].carry(vec<double>(cores_[side]->corners[i])) * query.shrink;
    }
}

bool ConvexSlide::any_axis(AxisTest question) const {
    if (any_edge(1, question) || any_edge(0, question)) return true;
    if (question.slides && (separates({Axis::Kind::slide, left_of(by_), by_error_, 0}, question) ||
                            separates({Axis::Kind::slide, -left_of(by_), by_error_, 1}, question)))
        return true;
    return is_round_ && (any_corners(false, question) || (question.slides && any_corners(true, question)));
}

bool ConvexSlide::any_edge(unsigned side, AxisTest question) const {
    const auto& corners = cores_[side]->corners;
    if (corners.size() == 1) return false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec<double> way =
            (vec<double>(corners[next(side, i)]) - vec<double>(corners[i])) * query_.shrink;
        const Vec<double> left = left_of(turned(way, query_.approx[side].rotor));
        const double error = exact::taxicab(left) * corner_error;
        if (separates({Axis::Kind::edge, side == 0 ? left : -left, error, side, {i, i}}, question))
            return true;
    }
    return false;
}

/// Only the nearest pair matters, so those are passed over that a step along the slide or an edge brings
/// nearer.
bool ConvexSlide::any_corners(bool at_end, AxisTest question) const {
    const Vec<double> moved = at_end ? by_ : Vec<double>{};
    const Vec<double> step = !question.slides ? Vec<double>{} : at_end ? -by_ : by_;
    const double error = 3 * corner_error + (at_end ? by_error_ + corner_error * taxicab_by_ : 0);
    for (std::size_t i = 0; i < count(0); ++i) {
        for (std::size_t j = 0; j < count(1); ++j) {
            const Vec<double> apart = corners_[0][i] - corners_[1][j] + moved;
            const double doubt = 4 * error + 8 * corner_error * exact::taxicab(apart);
            if (dot(apart, step) < -(doubt * taxicab_by_ + 2 * by_error_ * (exact::taxicab(apart) + error)) ||
                dot(apart, corners_[0][next(0, i)] - corners_[0][i]) < -doubt ||
                dot(apart, corners_[1][next(1, j)] - corners_[1][j]) > doubt)
                continue;
            if (separates({Axis::Kind::corners, apart, error, at_end ? 1U : 0U, {i, j}}, question))
                return true;
        }
    }
    return false;
}

/// An edge's own part reaches no farther than the edge.
ConvexSlide::Heights ConvexSlide::heights_of(unsigned side, const Axis& axis) const {
    const Vec<double> away = side == 0 ? axis.approx : -axis.approx;
    const bool is_own = axis.kind == Axis::Kind::edge && axis.which == side;
    Heights heights;
    heights.begin = is_own ? axis.corners[side] : 0;
    heights.end = is_own ? heights.begin + 1 : count(side);
    for (std::size_t i = heights.begin; i < heights.end; ++i) {
        heights.of_corners[i] = dot(away, corners_[side][i]);
        heights.lowest = std::min(heights.lowest, heights.of_corners[i]);
    }
    return heights;
}

bool ConvexSlide::separates(const Axis& axis, AxisTest question) const {
    const Heights of_a = heights_of(0, axis);
    const Heights of_b = heights_of(1, axis);
    const double length = std::sqrt(squared_length(axis.approx));
    const double gap = of_a.lowest + of_b.lowest - radius_ * length;
    const double error = 2 * axis.error + 4 * corner_error * length + least_gap;
    const double last_gap = question.slides ? gap + dot(axis.approx, by_) : gap;
    const double last_error =
        question.slides ? error * (1 + taxicab_by_) + 2 * (length + axis.error) * by_error_ : error;
    if (gap < -error || last_gap < -last_error) return false;
    if (gap > error && last_gap > last_error) return true;

    const std::array nearest{of_a.near_lowest(2 * error), of_b.near_lowest(2 * error)};
    Fit found = touch_in_one_pose(axis, nearest, question.slides);
    if (found == Fit::unsure) found = precise_gap<DoubleDouble>(query_, axis, nearest, question.slides);
    if (found == Fit::unsure) found = precise_gap<Real>(query_, axis, nearest, question.slides);
    return found == Fit::inside || (found == Fit::edge && question.may_touch);
}

/// A pose that both share drops out of the gap at the start, and with it the long numbers of its turn.
Fit ConvexSlide::touch_in_one_pose(const Axis& axis, std::array<unsigned, 2> nearest, bool slides) const {
    const auto& [a, b] = query_.operands;
    if (axis.kind != Axis::Kind::edge || exact::is_upright(a.pose->turn) || *a.pose != *b.pose)
        return Fit::unsure;
    const Pose none;
    const Fit at_start =
        precise_gap<DoubleDouble>({query_.motion, {a.part, &none}, {b.part, &none}}, axis, nearest, false);
    if (at_start == Fit::inside && slides) return Fit::unsure;
    if (at_start != Fit::edge || !slides) return at_start;
    const Feature edge = edge_of(axis);
    const Vec<DoubleDouble> heading = turned(vec<DoubleDouble>(edge.b) - vec<DoubleDouble>(edge.a),
                                             query_.transforms<DoubleDouble>()[axis.which].rotor);
    const DoubleDouble rise = cross(heading, exact_slide<DoubleDouble>(query_.motion));
    return std::min(Fit::edge, fit(axis.which == 0 ? rise : -rise));
}

Feature ConvexSlide::edge_of(const Axis& axis) const {
    const auto& ends = cores_[axis.which]->corners;
    return {.a = ends[axis.corners[0]], .b = ends[next(axis.which, axis.corners[0])]};
}

template <class N>
GRAZE_NOINLINE Fit ConvexSlide::precise_gap(const SweepQuery& query, const Axis& axis,
                                            std::array<unsigned, 2> nearest, bool slides) const {
    const auto converters = PreciseConverter<N>::of(query, {});
    const auto corner = [&](unsigned side, std::size_t i) {
        return converters[side].input_point(cores_[side]->corners[i]);
    };
    const Vec<N> by = slides ? converters[0].slide(query.motion) : Vec<N>{};
    Vec<N> normal;
    N length;
    if (axis.kind == Axis::Kind::edge) {
        const LineFeature<N> line = converters[axis.which].edge(edge_of(axis), is_round_);
        normal = axis.which == 0 ? left_of(line.heading) : -left_of(line.heading);
        length = line.length;
    } else {
        if (axis.kind == Axis::Kind::slide) {
            normal = axis.which == 0 ? left_of(by) : -left_of(by);
        } else {
            normal =
                corner(0, axis.corners[0]) - corner(1, axis.corners[1]) + (axis.which == 1 ? by : Vec<N>{});
        }
        length = root(squared_length(normal));
        if (fit(length) != Fit::inside) return fit(length) == Fit::edge ? Fit::outside : Fit::unsure;
    }

    const N radius = converters[0].length(cores_[0]->radius) + converters[0].length(cores_[1]->radius) +
                     converters[0].offset(query);
    const N reach = radius * length;
    const N rise = dot(normal, by);
    Fit least = Fit::inside;
    for_each_bit(nearest[0], [&](std::uint32_t i) {
        for_each_bit(nearest[1], [&](std::uint32_t j) {
            const N gap = dot(normal, corner(0, i) - corner(1, j)) - reach;
            least = std::min({least, fit(gap), fit(gap + rise)});
        });
    });
    return least;
}

}  // namespace graze::sweep
