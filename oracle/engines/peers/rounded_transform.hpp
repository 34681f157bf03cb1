#pragma once

#include <algorithm>
#include <cmath>

#include <graze/geometry.hpp>
#include <graze/pose.hpp>

namespace graze::peers {

/// A pose in rounded arithmetic, as an inexact engine holds it.
struct RoundedTransform {
    Point at;
    double cos = 1;
    double sin = 0;

    static RoundedTransform of(const Pose& pose) {
        if (pose.turn.q == 0) return {pose.at};
        const double scale = std::max(std::abs(pose.turn.p), std::abs(pose.turn.q));
        const double p = pose.turn.p / scale;
        const double q = pose.turn.q / scale;
        const double inverse = 1 / (p * p + q * q);
        return {pose.at, (p * p - q * q) * inverse, 2 * p * q * inverse};
    }

    Point turned(Point point) const { return {cos * point.x - sin * point.y, sin * point.x + cos * point.y}; }

    Point operator()(Point point) const {
        const Point offset = turned(point);
        return {at.x + offset.x, at.y + offset.y};
    }

    Segment operator()(const Segment& segment) const { return {(*this)(segment.a), (*this)(segment.b)}; }
    Circle operator()(const Circle& disc) const { return {(*this)(disc.center), disc.radius, disc.open}; }

    /// `inner`, and then this.
    RoundedTransform after(const RoundedTransform& inner) const {
        const Point axis = turned({inner.cos, inner.sin});
        return {(*this)(inner.at), axis.x, axis.y};
    }

    /// This, as seen by a shape that has the transform `frame`.
    RoundedTransform seen_from(const RoundedTransform& frame) const {
        return RoundedTransform{{}, frame.cos, -frame.sin}.after(
            {{at.x - frame.at.x, at.y - frame.at.y}, cos, sin});
    }
};

}  // namespace graze::peers
