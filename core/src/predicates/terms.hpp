// What predicates take. A term keeps the input numbers that define it, for the later stages, beside its rough
// value in the fast stage's frame.
#pragma once

#include "core/src/predicates/frame.hpp"

namespace graze::exact {

/// A point given in the input.
struct Site {
    Vec<double> rough;
    Point source;
    const Side* side = nullptr;
};

struct Length {
    double rough = 0;
    double source = 0;
    const Side* side = nullptr;
};

/// The direction from `tail` to `tip`. No predicate depends on its length, which may differ between stages.
struct Heading {
    Site tail;
    Site tip;
};

/// A directed line.
struct Line {
    Site origin;
    Heading heading;
};

/// A circle, taken counter-clockwise, so that its inside is on its left.
struct Round {
    Site center;
    Length radius;
};

inline Site site(const Side& side, Point source) {
    return {side.rough.carry(vec<double>(source)) * side.frame->shrink(), source, &side};
}

inline Length length(const Side& side, double source) {
    return {source * side.frame->shrink(), source, &side};
}

/// `unit` is `unit_vector(source)`, which callers keep.
inline Heading heading(const Side& side, Direction source, Vec<double> unit) {
    return {{{}, {}, &side}, {turned(unit, side.rough.rotor), {source.x, source.y}, &side}};
}

inline Line line_through(const Site& a, const Site& b) { return {a, {a, b}}; }

}  // namespace graze::exact
