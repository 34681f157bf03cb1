// The five primitives as one side of a frame sees them, in terms that predicates take.
#pragma once

#include <array>

#include "core/src/predicates/perturbed_point.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::intersect {

using exact::ImplicitPoint;
using exact::InputCircle;
using exact::InputPoint;
using exact::Line;
using exact::PerturbedPoint;
using exact::Side;
using exact::Sign;

/// An input point, a constructed one, or one infinitely near it.
template <class T>
concept Location =
    std::same_as<T, InputPoint> || std::same_as<T, ImplicitPoint> || std::same_as<T, PerturbedPoint>;

struct FramedSegment {
    InputPoint a;
    InputPoint b;

    bool has_length() const { return a.source != b.source; }
    Line support() const { return exact::line_through(a, b); }
};

struct FramedArc {
    InputCircle circle;
    const shape::PreparedArc& arc;

    bool is_full() const { return arc.angle == shape::ArcAngle::full; }
    const InputCircle& support() const { return circle; }

    /// The rays from the centre through its ends.
    Line from() const {
        return {circle.center, heading(*circle.center.side, arc.source.from, arc.from_unit)};
    }
    Line to() const { return {circle.center, heading(*circle.center.side, arc.source.to, arc.to_unit)}; }

    ImplicitPoint start() const { return exact::ArcEnd{circle, from().heading}; }
};

/// A straight edge of a sector: the part of a ray from the centre that is in the disc.
struct Spoke {
    Line ray;
    const InputCircle& circle;

    const Line& support() const { return ray; }
};

struct FramedSector {
    FramedArc rim;
    OpenPieces open;

    const InputCircle& circle() const { return rim.circle; }
    const InputPoint& center() const { return rim.circle.center; }
    bool is_disc() const { return rim.is_full(); }

    template <class Test>
    bool any_spoke(const Test& test) const {
        return !is_disc() && (test(Spoke{rim.from(), circle()}) || test(Spoke{rim.to(), circle()}));
    }
};

struct FramedPolygon {
    const Side& side;
    const shape::PreparedPolygon& polygon;

    InputPoint vertex(std::uint32_t i) const { return input_point(side, polygon.points[i]); }
    FramedSegment edge(std::uint32_t i) const { return {vertex(i), vertex(i + 1)}; }
    Box local_box(const Box& approx) const { return side.frame->local_box(side, approx); }
};

inline InputPoint framed(const Side& side, Point point) { return input_point(side, point); }

inline FramedSegment framed(const Side& side, const Segment& segment) {
    return {input_point(side, segment.a), input_point(side, segment.b)};
}

inline FramedArc framed(const Side& side, const shape::PreparedArc& arc) {
    return {{input_point(side, arc.source.center), length(side, arc.source.radius)}, arc};
}

inline FramedSector framed(const Side& side, const shape::PreparedSector& sector) {
    return {framed(side, sector.arc), sector.open};
}

inline FramedPolygon framed(const Side& side, const shape::PreparedPolygon& polygon) {
    return {side, polygon};
}

}  // namespace graze::intersect
