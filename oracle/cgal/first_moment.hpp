// The exact moment of a first contact, where a corner must take part in it. It settles the ties of casts.
#pragma once

#include <optional>
#include <span>

#include "oracle/cgal/profile.hpp"
#include "oracle/stage/course.hpp"

namespace graze::oracle::by_cgal {

/// Moments of one course are in the order of these members.
struct Moment {
    bool is_past_half_turn = false;
    Root key;
};

inline CGAL::Sign compare(const Moment& a, const Moment& b) {
    if (a.is_past_half_turn != b.is_past_half_turn)
        return a.is_past_half_turn ? CGAL::POSITIVE : CGAL::NEGATIVE;
    return a.key.compare(b.key);
}

/// Of a number whose parts are rational.
inline Root flattened(const Nested& number) { return plus_root(number.a.a0(), number.b.a0(), number.c.a0()); }

/// When a corner comes to another point of its orbit, if ever. With `way` −1, when that point comes to it.
inline std::optional<Moment> arrival(const Mark& corner, const Station& mate, int way, const Orbits& orbits,
                                     const Course& course) {
    const auto* swing = std::get_if<Swing>(&course);
    if (swing == nullptr) {
        const Root ahead =
            (flattened(mate.key) - orbits.station(cut_at(corner.site)).key.a.a0()) * Number(way);
        return ahead.sign() == CGAL::POSITIVE ? std::optional(Moment{false, ahead}) : std::nullopt;
    }
    const Site pivot(swing->about.x, swing->about.y);
    const Cut to = offset(pivot, mate.point);
    const Root cosine = flattened(to.along((corner.site - pivot) / corner.level));
    const int sine = cross(corner.site - pivot, to) * way * (swing->is_clockwise() ? -1 : 1);
    return sine < 0 ? Moment{true, cosine} : Moment{false, -cosine};
}

inline void add_arrivals(const Profile& from, const Profile& to, int way, const Orbits& orbits,
                         const Course& course, std::optional<Moment>& first) {
    for (const Mark& corner : from.corners()) {
        if (orbits.are_circles() && CGAL::is_zero(corner.level)) continue;
        for (const Station& mate : to.slice(Root(corner.level))) {
            const std::optional<Moment> moment = arrival(corner, mate, way, orbits, course);
            if (moment && (!first || compare(*moment, *first) == CGAL::NEGATIVE)) first = moment;
        }
    }
}

inline bool is_lone_point(const Figure& figure) {
    return figure.edges.size() == 1 && is_point(figure.edges[0]);
}

/// Nothing unless all figures are closed, and of each two both are straight or one is a point. The shapes
/// must be apart at the start, and the course is taken to go on.
inline std::optional<Moment> first_moment(std::span<const Profile> moving, const Shape& still,
                                          const Orbits& orbits, const Course& course) {
    std::optional<Moment> first;
    for (const Figure& b : still.figures) {
        const Profile of_b(b, orbits);
        for (const Profile& of_a : moving) {
            const Figure& a = of_a.figure();
            if (!a.closed || !b.closed || (a.round && !is_lone_point(b)) || (b.round && !is_lone_point(a)))
                return std::nullopt;
            if (!a.round) add_arrivals(of_a, of_b, 1, orbits, course, first);
            if (!b.round) add_arrivals(of_b, of_a, -1, orbits, course, first);
        }
    }
    return first;
}

}  // namespace graze::oracle::by_cgal
