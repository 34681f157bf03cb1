// A figure as the orbits of a motion slice it.
#pragma once

#include <algorithm>
#include <vector>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/orbits.hpp"

namespace graze::oracle::by_cgal {

/// Refers to the figure and the orbits.
class Profile {
public:
    Profile(const Figure& figure, const Orbits& orbits) : figure_(figure), orbits_(orbits) {
        if (figure.round) {
            add_round(*figure.round);
        } else {
            for (const Edge& edge : figure.edges) add_edge(edge, figure.closed);
            if (!figure.closed) add_self_crossings();
        }
        span_ = interval_of(critical_.front());
        for (const Root& level : critical_) span_ = hull(span_, interval_of(level));
    }

    const Figure& figure() const { return figure_; }

    /// The levels of corners, ends and tangents. Between two of them, slices differ only by degrees.
    const std::vector<Root>& critical_levels() const { return critical_; }

    /// Holds the level of every point of the figure's boundary.
    const Interval& span() const { return span_; }

    /// The points of the boundary on an orbit. Of a figure that is not closed, some more on its whole circle
    /// and its overlong spokes.
    std::vector<Station> borders(const Root& level) const {
        std::vector<Station> stations;
        for_each_crossing(level, [&](const Cut& cut, bool is_member) {
            if (is_member || !figure_.closed) stations.push_back(orbits_.station(cut));
        });
        return stations;
    }

    /// Points of the figure on an orbit: at least one of each stretch, unless that is a whole circle. Of a
    /// closed figure, they are those of its boundary.
    std::vector<Station> slice(const Root& level) const {
        std::vector<Station> members;
        std::vector<Station> all;
        for_each_crossing(level, [&](const Cut& cut, bool is_member) {
            if (!is_member && figure_.closed) return;
            all.push_back(orbits_.station(cut));
            if (is_member) members.push_back(all.back());
        });
        if (!figure_.closed && !all.empty()) add_stretches(std::move(all), level, members);
        return members;
    }

private:
    /// A piece of a straight edge along which the level does not fall.
    struct Ramp {
        Mark low;
        Mark high;
        bool closed;
    };

    static Interval hull(const Interval& a, const Interval& b) {
        return {std::min(a.inf(), b.inf()), std::max(a.sup(), b.sup())};
    }

    Mark add_corner(const Site& site) {
        critical_.emplace_back(corners_.emplace_back(orbits_.mark(site)).level);
        return corners_.back();
    }

    void add_edge(const Edge& edge, bool closed) {
        const Mark source = edge.continues ? corners_.back() : add_corner(edge.source);
        if (is_point(edge)) return;
        if (const std::optional<Site> dip = orbits_.dip(edge)) {
            const Mark lowest = add_corner(*dip);
            ramps_.push_back({lowest, source, closed});
            ramps_.push_back({lowest, add_corner(edge.target), closed});
        } else if (const Mark target = add_corner(edge.target); source.level < target.level) {
            ramps_.push_back({source, target, closed});
        } else {
            ramps_.push_back({target, source, closed});
        }
    }

    void add_round(const Round& round) {
        const Vector up = orbits_.uphill(round.center);
        for (const Vector& way : {up, -up}) critical_.push_back(orbits_.level_on_rim(round, way));
        if (!round.wedge) return;
        for (const Vector& way : {round.wedge->from, round.wedge->to})
            critical_.push_back(orbits_.level_on_rim(round, way));
        // The spokes follow the two halves of the circle.
        add_edge(figure_.edges[2], !round.open.from);
        add_edge(figure_.edges[3], !round.open.to);
    }

    /// A face of an open polygon can end where two edges cross.
    void add_self_crossings() {
        const auto parts = [](const Edge& line, const Edge& edge) {
            return side(line, edge.source) * side(line, edge.target) == CGAL::NEGATIVE;
        };
        std::vector<Spot> spots;
        for (std::size_t i = 0; i < figure_.edges.size(); ++i) {
            const Edge& edge = figure_.edges[i];
            for (const std::size_t j : figure_.index.near(edge.bounds)) {
                const Edge& other = figure_.edges[j];
                if (j > i && parts(edge, other) && parts(other, edge)) add_crossings(edge, other, spots);
            }
        }
        for (const Spot& spot : spots)
            critical_.emplace_back(orbits_.mark({spot.x().a0(), spot.y().a0()}).level);
    }

    template <class Visit>
    void for_each_crossing(const Root& level, Visit visit) const {
        const Interval rough = interval_of(level);
        const auto height_of = [&](const Mark& mark) {
            const CGAL::Uncertain<CGAL::Sign> sign = CGAL::compare(interval_of(mark.level), rough);
            if (CGAL::is_certain(sign)) return CGAL::get_certain(sign);
            return level.is_extended() ? -level.compare(mark.level) : CGAL::compare(mark.level, level.a0());
        };
        const std::optional<Round>& round = figure_.round;
        for (const Mark& corner : corners_) {
            if (height_of(corner) != CGAL::ZERO) continue;
            visit(cut_at(corner.site),
                  round ? locate(figure_, spot_at(corner.site)) == Place::member : figure_.closed);
        }
        for (const Ramp& ramp : ramps_) {
            if (height_of(ramp.low) != CGAL::NEGATIVE || height_of(ramp.high) != CGAL::POSITIVE) continue;
            const Cut cut = orbits_.crossing(ramp.low, ramp.high, level);
            visit(cut,
                  ramp.closed && (!round || locate_by_distance(*round, figure_.filled,
                                                               offset(round->center, cut)) == Place::member));
        }
        if (!round) return;
        for (const Cut& cut : orbits_.crossings(*round, level))
            visit(cut,
                  !round->open.arc && locate_by_angle(*round, offset(round->center, cut)) == Place::member);
    }

    /// Tries a point between each two borders.
    void add_stretches(std::vector<Station> borders, const Root& level, std::vector<Station>& members) const {
        const auto try_point = [&](const Cut& cut) {
            if (locate(figure_, cut) == Place::member) members.push_back(orbits_.station(cut));
        };
        for (const Cut& pole : orbits_.poles(level)) borders.push_back(orbits_.station(pole));
        std::sort(borders.begin(), borders.end(), is_before);
        for (std::size_t i = 1; i < borders.size(); ++i) {
            if (is_before(borders[i - 1], borders[i]))
                try_point(orbits_.point_between(borders[i - 1], borders[i], level));
        }
        if (orbits_.are_circles()) try_point(orbits_.point_between(borders.back(), borders.front(), level));
    }

    const Figure& figure_;
    const Orbits& orbits_;
    std::vector<Mark> corners_;
    std::vector<Ramp> ramps_;
    std::vector<Root> critical_;
    Interval span_;
};

}  // namespace graze::oracle::by_cgal
