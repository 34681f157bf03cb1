// One body passing another in a straight line, and the pairs of their parts that may meet on the way.
#pragma once

#include <algorithm>
#include <optional>

#include "core/sim/parts.hpp"
#include "core/sim/plane.hpp"

namespace graze::sim {

/// Distances along a way.
struct Stretch {
    double from = 0;
    double to = 0;
};

/// Where a point that starts at `offset` and goes along the unit vector `way` is within `radius` of the
/// origin. Nothing if that is nowhere ahead.
inline std::optional<Stretch> stretch_within(double radius, Point offset, Point way) {
    const double aside = std::abs(cross(offset, way));
    if (aside > radius) return std::nullopt;
    const double nearest = -dot(offset, way);
    const double half = std::sqrt((radius - aside) * (radius + aside));
    if (nearest + half < 0) return std::nullopt;
    return Stretch{std::max(nearest - half, 0.0), nearest + half};
}

/// A part and all that grows on it in an outline of `count` parts. With a count of 1, any part alone.
struct Branch {
    Part part;
    std::uint64_t count = 1;

    [[nodiscard]] bool forks() const { return part.first_child() < count; }
    [[nodiscard]] Bound bound() const { return bound_of_branch(part, count); }
    [[nodiscard]] Branch moved(Point by) const { return {part.moved(by), count}; }
};

/// Descends two hierarchies of bounds together, the nearer pairs first. `visit(a, b, from)` gets each pair of
/// parts that may come within `slack` no further along than `until`, which it may lower.
template <class Visit>
class Passage {
public:
    Passage(Point way, double slack, const double& until, Visit visit)
        : way_(way), slack_(slack), until_(until), visit_(visit) {}

    void walk(const Branch& a, const Branch& b) const { descend(a, b, distance_to(a.bound(), b.bound())); }

private:
    double distance_to(const Bound& a, const Bound& b) const {
        const auto near = stretch_within(a.radius + b.radius + slack_, a.center - b.center, way_);
        return near ? near->from : infinity;
    }

    void descend(const Branch& a, const Branch& b, double from) const {
        if (from == infinity || from > until_) return;
        if (!a.forks() && !b.forks()) return visit_(a.part, b.part, from);
        if (a.forks() && (!b.forks() || a.part.size >= b.part.size)) {
            split(a, b.bound(), 1, [&](const Branch& piece, double at) { descend(piece, b, at); });
        } else {
            split(b, a.bound(), -1, [&](const Branch& piece, double at) { descend(a, piece, at); });
        }
    }

    /// `side` is 1 if the branch is the one that moves, and else −1.
    template <class Next>
    void split(const Branch& branch, const Bound& other, double side, const Next& next) const {
        std::array<Branch, 4> pieces{Branch{branch.part}};
        std::size_t count = 1;
        const std::uint64_t last = std::min(branch.part.last_child(), branch.count - 1);
        for (std::uint64_t number = branch.part.first_child(); number <= last; ++number)
            pieces[count++] = {branch.part.child(number), branch.count};

        std::array<double, 4> distances{infinity, infinity, infinity, infinity};
        for (std::size_t i = 0; i < count; ++i) {
            const Bound own = pieces[i].bound();
            distances[i] = side > 0 ? distance_to(own, other) : distance_to(other, own);
        }
        for (; count > 0; --count) {
            double* nearest = std::ranges::min_element(distances);
            next(pieces[nearest - distances.data()], *nearest);
            *nearest = infinity;
        }
    }

    Point way_;
    double slack_;
    const double& until_;
    Visit visit_;
};

}  // namespace graze::sim
