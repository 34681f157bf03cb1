// Whether two figures hit, if either has a buffer: whether their cores come within the sum of the radii.
//
// Cores that do not meet are nearest where two features face each other, along a normal of both. A gap below
// the sum is a hit whatever is open. One equal to it is a hit if neither of its ends is removed.
#pragma once

#include <algorithm>
#include <functional>

#include "oracle/cgal/boundary.hpp"
#include "oracle/cgal/closures.hpp"

namespace graze::oracle::by_cgal {

/// One way in which a corner or an arc can face another feature. Two sides are as near at a corner.
struct Facing {
    const Feature& first;
    const Feature& second;
    int first_way = 1;   ///< −1 for the concave side of an arc.
    int second_way = 1;  ///< Likewise, or for the left of a side.

    /// From the first to the second, if that is a side.
    Xy normal() const { return second.along->turned_left() * second_way; }

    /// How far apart the centres are at this gap. It is negative if there is no such gap.
    Number span_at(const Number& gap) const {
        return (first.size * first_way + gap + second.size * second_way) * (first_way * second_way);
    }

    /// Between the whole line or circles, where they stand. It is negative if they do not face in this way.
    Number gap() const {
        const Xy apart = second.point - first.point;
        if (second.along) return normal().dot(apart) - first.size;
        return (apart.length() - span_at(0)) * (first_way * second_way);
    }

    /// The place of the gap's ends in the features. Each takes a point or vector to the other's frame.
    Location place(const auto& to_second, const auto& to_first, const auto& turn_to_first) const {
        const Xy offset_in_second = to_second(first.point) - second.point;
        const Location in_second = second.along ? place_on_side(second, second.along->dot(offset_in_second))
                                                : place_on_rim(second, offset_in_second * first_way);
        if (in_second == Location::outside || first.circular == nullptr)
            return std::min(in_second, first.place);
        const Xy outward =
            second.along ? turn_to_first(normal()) : (to_first(second.point) - first.point) * second_way;
        return std::min(in_second, place_on_rim(first, outward));
    }

private:
    /// At an end it is for the corner to tell a hit.
    static Location place_on_side(const Feature& side, const Number& foot) {
        const CGAL::Sign within = foot.sign() * compare(side.size, foot);
        if (within == CGAL::NEGATIVE) return Location::outside;
        return within == CGAL::ZERO ? Location::removed : side.place;
    }

    static Location place_on_rim(const Feature& rim, const Xy& outward) {
        return rim.circular != nullptr ? std::min(rim.place, locate_by_angle(*rim.circular, outward))
                                       : rim.place;
    }
};

/// Whether `test` holds for one of the ways in which the gap can be a least one. If `a` is a side, it is the
/// second of each.
bool any_facing(const Feature& a, const Feature& b, const auto& test) {
    if (a.along && b.along) return false;
    const Feature& first = a.along ? b : a;
    const Feature& second = a.along ? a : b;
    return test(Facing{first, second}) ||
           (first.is_concave && !second.along && test(Facing{first, second, -1, 1})) ||
           ((second.is_concave || second.along) && test(Facing{first, second, 1, -1}));
}

inline Number sum_of_buffers(const Figure& a, const Figure& b) {
    return (a.buffer ? a.buffer->radius : 0) + (b.buffer ? b.buffer->radius : 0);
}

inline bool is_within(const Facing& facing, const Number& reach) {
    const Number gap = facing.gap();
    const CGAL::Sign beyond = compare(gap, reach);
    if (beyond == CGAL::LARGER || gap.sign() != CGAL::POSITIVE) return false;
    const Location place = facing.place(std::identity{}, std::identity{}, std::identity{});
    return beyond == CGAL::EQUAL ? place == Location::member : place != Location::outside;
}

inline bool are_within(const Feature& a, const Feature& b, const Number& reach) {
    // Arcs about one centre are as near at a corner.
    if (a.circular != nullptr && b.circular != nullptr && a.circular->center == b.circular->center)
        return false;
    return any_facing(a, b, [&](const Facing& facing) { return is_within(facing, reach); });
}

inline bool is_within_reach(const Feature& feature, const Boundary& boundary, const Number& reach) {
    return std::ranges::any_of(
        boundary.index.near(grown(feature.bounds, reach.rough())),
        [&](std::size_t number) { return are_within(feature, boundary.features[number], reach); });
}

/// What a figure comes arbitrarily near, once it is closed.
inline const Figure& limit_or_self(const Figure& figure) {
    return figure.closed || figure.circular ? figure : boundary_of(figure).limit.value();
}

inline bool buffers_hit(const Figure& a, const Figure& b) {
    if (limit_or_self(a).edges.empty() || limit_or_self(b).edges.empty()) return false;
    if (closures_meet(limit_or_self(a), limit_or_self(b))) return true;

    const Boundary& ours = boundary_of(a);
    const Boundary& theirs = boundary_of(b);
    const Number reach = sum_of_buffers(a, b);
    return std::ranges::any_of(
        ours.index.near(grown(theirs.index.bounds(), reach.rough())),
        [&](std::size_t number) { return is_within_reach(ours.features[number], theirs, reach); });
}

}  // namespace graze::oracle::by_cgal
