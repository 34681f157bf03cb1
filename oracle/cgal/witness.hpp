// The search for a point that belongs to two figures, whatever is open.
//
// The edges of both cut the plane into vertices, pieces of edge and faces, and each of those cells is wholly
// in a figure or wholly out of it. So it is enough to try one point of each. Every bounded face lies directly
// above some piece, which lets the search go one edge at a time, and never hold the whole arrangement.
#pragma once

#include <algorithm>
#include <optional>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/locate.hpp"

namespace graze::oracle::by_cgal {

/// Tries the cells on and above the edges of `owner`.
class WitnessSearch {
public:
    WitnessSearch(const Figure& owner, const Figure& other) : owner_(owner), other_(other) {}

    bool succeeds() const {
        BoxIndex::Numbers numbers = owner_.index.near(other_.bounds);
        std::sort(numbers.begin(), numbers.end());
        std::optional<std::size_t> after_one_outside;
        for (const std::size_t number : numbers) {
            const Edge& edge = owner_.edges[number];
            const bool starts_outside = edge.continues && after_one_outside == number;
            const Points cuts = crossings(edge, other_);
            if (cuts.empty() && (starts_outside || !closure_holds(other_, edge.source))) {
                after_one_outside = number + 1;
            } else if (succeeds_on_edge(edge, cuts)) {
                return true;
            }
        }
        return false;
    }

private:
    /// Of a point that is known to be on the edge.
    Location locate_in_owner(const Edge& edge, const Xy& point) const {
        if (!owner_.circular) return owner_.closed ? Location::member : Location::removed;
        if (edge.circle == nullptr) return locate(owner_, point);
        return std::min(locate_by_angle(*edge.circle, point - edge.circle->center),
                        edge.circle->open.arc ? Location::removed : Location::member);
    }

    static bool holds_no_border(const Figure& figure) {
        if (!figure.circular) return !figure.closed;
        const OpenPieces open = figure.circular->open;
        return open.arc && (!figure.circular->wedge || (open.from && open.to));
    }

    /// Its pieces come first. A vertex takes exact numbers to locate, being on two edges.
    bool succeeds_on_edge(const Edge& edge, const Points& other_cuts) const {
        Points vertices = crossings(edge, owner_);
        vertices.push_back(edge.source);
        vertices.push_back(edge.target);
        Points cuts = vertices;
        cuts.insert(cuts.end(), other_cuts.begin(), other_cuts.end());
        sort_out(cuts);
        const bool on_a_piece = edge.circle != nullptr ? succeeds_along(edge, cuts, CGAL::POSITIVE) ||
                                                             succeeds_along(edge, cuts, CGAL::NEGATIVE)
                                                       : succeeds_along(edge, cuts, CGAL::ZERO);
        if (on_a_piece || holds_no_border(owner_)) return on_a_piece;
        return std::ranges::any_of(holds_no_border(other_) ? vertices : cuts, [&](const Xy& vertex) {
            return locate(other_, vertex) == Location::member &&
                   locate_in_owner(edge, vertex) == Location::member;
        });
    }

    static void sort_out(Points& cuts) {
        std::sort(cuts.begin(), cuts.end());
        cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    }

    /// `half` is positive for the upper half of a circle, and negative for the lower.
    bool succeeds_along(const Edge& edge, const Points& cuts, CGAL::Sign half) const {
        const Xy* start = nullptr;
        for (const Xy& end : cuts) {
            if (edge.circle != nullptr && compare(end.y, edge.circle->center.y) == -half) continue;
            if (start != nullptr && !lies_on_earlier_edge(edge, *start, end) &&
                succeeds_on_piece(edge, *start, end, half))
                return true;
            start = &end;
        }
        return false;
    }

    /// Such a piece of a chain or polygon has been tried already.
    bool lies_on_earlier_edge(const Edge& edge, const Xy& start, const Xy& end) const {
        constexpr std::size_t few_edges = 16;
        if (owner_.edges.size() <= few_edges) return false;
        return std::ranges::any_of(owner_.index.near(bounds_of(start)), [&](std::size_t number) {
            const Edge& earlier = owner_.edges[number];
            return &earlier < &edge && CGAL::do_overlap(earlier.bounds, bounds_of(end)) &&
                   has_on(earlier, end) && has_on(earlier, start);
        });
    }

    /// The point of an edge at `x`, which is strictly between its ends.
    static Xy point_at(const Edge& edge, const Number& x, CGAL::Sign half) {
        if (edge.circle == nullptr) {
            const Xy along = edge.target - edge.source;
            return {x, edge.source.y + along.y * ((x - edge.source.x) / along.x)};
        }
        const Xy& center = edge.circle->center;
        return {x, center.y + square_root(edge.circle->squared_radius - square(x - center.x)) *
                                  static_cast<int>(half)};
    }

    bool succeeds_on_piece(const Edge& edge, const Xy& start, const Xy& end, CGAL::Sign half) const {
        const bool is_vertical = start.x == end.x;
        const Xy middle = is_vertical ? Xy{edge.source.x, between(start.y, end.y)}
                                      : point_at(edge, between(start.x, end.x), half);
        const Location in_other = locate(other_, middle);
        const Location place =
            in_other == Location::outside ? in_other : std::min(in_other, locate_in_owner(edge, middle));
        // A face that is in both figures has its border in both closures.
        if (place != Location::removed) return place == Location::member;
        if (is_vertical || !owner_.filled || !other_.filled) return false;
        const Xy in_face = in_face_above(middle, edge);
        return locate(other_, in_face) == Location::member && locate(owner_, in_face) == Location::member;
    }

    /// A point between `point`, which is on `edge` at a rational x, and whichever edge comes next above it.
    Xy in_face_above(const Xy& point, const Edge& edge) const {
        // Any vertical segment that spans the point is right. A short one meets few edges.
        const Number width = edge.target.x - edge.source.x;
        const Number reach = width * (width.sign() == CGAL::POSITIVE ? 0x1p-16 : -0x1p-16);
        const Edge vertical = segment_edge({point.x, between(point.y - reach, point.y)},
                                           {point.x, between(point.y, point.y + reach)});
        Points cuts = crossings(vertical, other_);
        for (const std::size_t number : owner_.index.near(vertical.bounds)) {
            // A segment meets the vertical at the point alone.
            const Edge& own = owner_.edges[number];
            if (&own != &edge || own.circle != nullptr) add_crossings(vertical, own, cuts);
        }
        Number ceiling = vertical.target.y;
        for (const Xy& cut : cuts) {
            if (point.y < cut.y && cut.y < ceiling) ceiling = cut.y;
        }
        return {point.x, between(point.y, ceiling)};
    }

    const Figure& owner_;
    const Figure& other_;
};

inline bool have_witness(const Figure& a, const Figure& b) {
    // A figure without area has no points but those on its own edges.
    if (!a.filled) return WitnessSearch(a, b).succeeds();
    return WitnessSearch(b, a).succeeds() || (b.filled && WitnessSearch(a, b).succeeds());
}

}  // namespace graze::oracle::by_cgal
