// The translations of `a` at which a piece of it touches a piece of `b`: a segment or an arc. The
// translations at which the shapes hit are their Minkowski difference, whose boundary lies on these curves.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <tuple>

#include "core/src/query/contact/local_frame.hpp"

namespace graze::contact {

/// Where on a curve: a point of its core, and a unit normal.
struct CurvePoint {
    Vec core;
    Vec normal;
    bool is_end = false;  ///< Whether the search for it stopped at an end.
};

/// Its points are those of its core, plus the radius along a normal.
struct Curve {
    /// The pieces that it comes from.
    struct Source {
        std::uint32_t obstacle = 0;
        std::array<std::uint32_t, 2> parts{};    ///< Of `a` and `b`.
        std::array<std::uint32_t, 2> indices{};  ///< Of the pieces.
        bool edge_is_of_b = false;

        auto operator<=>(const Source&) const = default;
    };

    bool is_arc() const { return way == Vec{}; }
    Vec at(const CurvePoint& on_curve) const { return on_curve.core + on_curve.normal * radius; }

    /// Ties go by this, which depends on no tree.
    auto order() const {
        return std::tuple(is_arc(), source, from.x, from.y, start.x, start.y, to.x, to.y, radius, radius_of_b,
                          core_of_b.x, core_of_b.y);
    }

    /// Equal for two curves with the same points and normals.
    auto geometry() const {
        return std::tuple(start.x, start.y, way.x, way.y, from.x, from.y, to.x, to.y, radius);
    }

    /// The point of `b` that is touched.
    Vec on_b(const CurvePoint& on_curve) const {
        return (source.edge_is_of_b ? core_of_b + (on_curve.core - start) : core_of_b) +
               on_curve.normal * radius_of_b;
    }

    Vec start;  ///< Of a segment's core, or an arc's centre.
    Vec way;    ///< To the other end of a segment's core.

    // The unit normals at its ends, from `b` to `a`. An arc's run counter-clockwise, by at most half a turn.
    Vec from;
    Vec to;

    double radius = 0;  ///< Negative for a concave arc.

    /// The edges that leave the corner which runs along a segment, or zero.
    std::array<Vec, 2> arms;
    std::array<std::uint32_t, 2> arm_indices{};

    Vec core_of_b;
    double radius_of_b = 0;
    Source source;

    bool is_solid = false;      ///< Whether the shapes hit all over its core and within the radius of that.
    bool is_two_sided = false;  ///< Whether its core also has a curve with the opposite normal.
};

CurvePoint nearest_point(const Curve& curve, Vec point);

/// Holds the curve, but for rounding.
Box box_of(const Curve& curve);

/// Whether the curve may enter a square, given by its middle and half its side.
bool may_enter(const Curve& curve, Vec middle, double half);

/// Whether the two pieces behind the curve cross, or lie within their radius, at every translation in a
/// square.
bool covers(const Curve& curve, Vec middle, double half);

/// Whether all of an arc that is in a square lies inside the disc of a solid arc, by more than the margin.
bool lies_under(const Curve& arc, const Curve& solid, Vec middle, double half, double margin);

/// Where the lines or circles of two curves cross.
struct Crossings {
    std::array<Vec, 2> points;
    std::size_t count = 0;
};
Crossings crossings_of(const Curve& one, const Curve& other);

}  // namespace graze::contact
