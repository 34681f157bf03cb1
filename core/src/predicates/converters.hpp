// A converter turns the arguments of a predicate into the number type of one stage.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/src/numeric/error_bound.hpp"
#include "core/src/predicates/terms.hpp"

namespace graze::exact {

struct ApproxConverter {
    Vec<double> operator()(const InputPoint& input) const { return input.approx; }
    double operator()(const Length& length) const { return length.approx; }
    double operator()(const LengthSum& sum) const { return sum.approx; }
    Vec<double> operator()(const Heading& heading) const { return heading.tip.approx - heading.tail.approx; }
};

/// What ApproxConverter gives at worst: see Frame for the size, and approx_pose.hpp for the error.
struct ErrorBoundConverter {
    static constexpr ErrorBound number{1 + 2 * point_error, point_error};

    constexpr Vec<ErrorBound> operator()(const InputPoint& /*any*/) const { return {number, number}; }
    constexpr ErrorBound operator()(const Length& /*any*/) const { return number; }
    constexpr ErrorBound operator()(const LengthSum& /*any*/) const { return number; }
    constexpr Vec<ErrorBound> operator()(const Heading& /*any*/) const {
        return {number - number, number - number};
    }
};

/// For Bounded, Expansion and Exact. With no view it gives the input numbers as they are.
template <class N>
struct PreciseConverter {
    const Viewed<N>* viewed = nullptr;

    Vec<N> operator()(const InputPoint& input) const {
        if (viewed == nullptr) return vec<N>(input.source);
        if (only_scales(*input.side)) return vec<N>(input.source) * viewed->near.scale;
        const Transform<N>& transform = transform_of(*input.side);
        if (input.source == Point{}) return transform.shift;
        return turned(vec<N>(input.source), transform.rotor) + transform.shift;
    }

    N operator()(const Length& length) const {
        return viewed == nullptr ? N(length.source) : N(length.source) * viewed->near.scale;
    }

    N operator()(const LengthSum& sum) const {
        N total;
        for (std::size_t i = 0; i < sum.size; ++i) {
            const Exact* unrounded = i < sum.unrounded.size() ? sum.unrounded[i] : nullptr;
            if constexpr (std::is_same_v<N, Bounded>) {
                total = total + Bounded(sum.terms[i], unrounded != nullptr ? sum.terms[i] * 0x1p-50 : 0);
            } else {
                total = total + (unrounded != nullptr ? N(*unrounded) : N(sum.terms[i]));
            }
        }
        return viewed == nullptr ? total : total * viewed->near.scale;
    }

    Vec<N> operator()(const Heading& heading) const {
        const auto& [tail, tip] = heading;
        if (tail.side != tip.side) return (*this)(tip) - (*this)(tail);
        const Vec<N> way = vec<N>(tip.source) - vec<N>(tail.source);
        return viewed == nullptr || only_scales(*tip.side) ? way : turned(way, transform_of(*tip.side).rotor);
    }

    bool only_scales(const Side& side) const {
        return side.index == viewed->view.viewer && viewed->near_only_scales;
    }

    const Transform<N>& transform_of(const Side& side) const {
        return side.index == viewed->view.viewer ? viewed->near : viewed->far;
    }
};

/// The sides that some terms come from.
class Sides {
public:
    /// No turn moves a length, or a point at the origin.
    Sides(const Side& side, bool is_off_origin)
        : frame_(side.frame),
          leading_(side.index),
          bits_(1U << side.index),
          off_origin_(is_off_origin ? bits_ : 0) {}

    friend Sides operator|(Sides a, Sides b) {
        a.bits_ |= b.bits_;
        a.off_origin_ |= b.off_origin_;
        return a;
    }

    PairFrame& frame() const { return *frame_; }

    /// Terms of one side are compared in its own coordinates.
    template <class N>
    PreciseConverter<N> converter() const {
        return {bits_ == 0b11U ? frame_->viewed<N>(leading_, off_origin_) : nullptr};
    }

private:
    PairFrame* frame_;
    std::uint8_t leading_;
    std::uint8_t bits_;
    std::uint8_t off_origin_;
};

inline Sides sides_of(const InputPoint& input) { return {*input.side, input.source != Point{}}; }
inline Sides sides_of(const Length& length) { return {*length.side, false}; }
inline Sides sides_of(const LengthSum& sum) { return {*sum.side, false}; }
inline Sides sides_of(const Heading& heading) { return sides_of(heading.tail) | sides_of(heading.tip); }
inline Sides sides_of(const Line& line) { return sides_of(line.origin) | sides_of(line.heading); }
inline Sides sides_of(const InputCircle& circle) { return sides_of(circle.center); }

}  // namespace graze::exact
