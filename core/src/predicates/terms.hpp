// What predicates take. A term keeps the input numbers that define it, for the later stages, beside its
// approximate value in the fast stage's frame.
#pragma once

#include "core/src/predicates/frame.hpp"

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
