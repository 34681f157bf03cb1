// What predicates take. A term keeps the input numbers that define it, for the later stages, beside its
// approximate value in the fast stage's frame.
#pragma once

#include "core/src/predicates/pair_frame.hpp"

namespace graze::exact {

/// A point given in the input.
struct InputPoint {
    Vec<double> approx;
    Point source;
    const Side* side = nullptr;
};

struct Length {
    double approx = 0;
    double source = 0;
    const Side* side = nullptr;
};

/// The offsets of two parts, a clearance and up to two radii, added up without rounding.
struct LengthSum {
    double approx = 0;
    std::array<double, 5> terms{};
    std::size_t size = 0;
    std::array<const Exact*, 2> unrounded{};  ///< For an offset that is no double. Its term is off by 4u.
    const Side* side = nullptr;

    friend LengthSum operator+(LengthSum sum, const Length& length) {
        sum.approx += length.approx;
        sum.terms[sum.size++] = length.source;
        return sum;
    }

    friend LengthSum operator-(const LengthSum& sum, const Length& length) {
        return sum + Length{-length.approx, -length.source};
    }
};

/// The direction from `tail` to `tip`. No predicate depends on its length, which may differ between stages.
struct Heading {
    InputPoint tail;
    InputPoint tip;
};

/// A directed line.
struct Line {
    InputPoint origin;
    Heading heading;
};

/// A circle, taken counter-clockwise, so that its inside is on its left.
struct InputCircle {
    InputPoint center;
    Length radius;
};

inline InputPoint input_point(const Side& side, Point source) {
    return {side.approx.carry(vec<double>(source)) * side.frame->shrink(), source, &side};
}

inline Length length(const Side& side, double source) {
    return {source * side.frame->shrink(), source, &side};
}

/// `unit` is `unit_vector(source)`, which callers keep.
inline Heading heading(const Side& side, Direction source, Vec<double> unit) {
    return {{{}, {}, &side}, {turned(unit, side.approx.rotor), {source.x, source.y}, &side}};
}

inline Line line_through(const InputPoint& a, const InputPoint& b) { return {a, {a, b}}; }

}  // namespace graze::exact
