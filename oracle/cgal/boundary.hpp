// The boundary of a figure, or of its core, as the corners, sides and arcs that distances are measured from.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "oracle/cgal/locate.hpp"

namespace graze::oracle::by_cgal {

/// A side if it has `along`, an arc if it has `circular`, and otherwise a corner.
struct Feature {
    Xy point;     ///< The corner, the start of the side, or the centre of the arc.
    Number size;  ///< The length of the side, or the radius.
    Bounds bounds;
    Location place;           ///< `removed` if to touch it, or the buffer around it, is no hit.
    std::optional<Xy> along;  ///< A unit vector.
    const CircularFigure* circular = nullptr;
    bool is_concave = false;  ///< An arc that can be reached from its centre.
};

/// Appends the pieces of an edge that an odd number of edges cover, of which it is the first.
inline void add_odd_pieces(const Figure& polygon, std::size_t number, std::vector<Edge>& pieces) {
    const Edge& edge = polygon.edges[number];
    std::vector<std::size_t> in_line;
    for (const std::size_t other : polygon.index.near(edge.bounds)) {
        if (other != number && side(edge, polygon.edges[other].source) == CGAL::ZERO &&
            side(edge, polygon.edges[other].target) == CGAL::ZERO)
            in_line.push_back(other);
    }
    std::vector<Xy> cuts{edge.source, edge.target};
    for (const std::size_t other : in_line) {
        for (const Xy& end : {polygon.edges[other].source, polygon.edges[other].target}) {
            if (is_between_ends(edge, end)) cuts.push_back(end);
        }
    }
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        std::vector<std::size_t> twins = in_line;
        std::erase_if(twins, [&](std::size_t other) {
            return !is_between_ends(polygon.edges[other], cuts[i - 1]) ||
                   !is_between_ends(polygon.edges[other], cuts[i]);
        });
        if (twins.size() % 2 == 0 &&
            std::ranges::all_of(twins, [&](std::size_t twin) { return twin > number; }))
            pieces.push_back(segment_edge(cuts[i - 1], cuts[i]));
    }
}

/// The points that an open polygon comes arbitrarily near. Where edges double, it has no points on either
/// side, or has them on both, so those pieces are no boundary. There may be no edges left.
inline Figure limit_of(const Figure& polygon) {
    Figure limit{.filled = true};
    for (std::size_t i = 0; i < polygon.edges.size(); ++i) {
        if (!polygon.edges[i].is_point) add_odd_pieces(polygon, i, limit.edges);
    }
    for (const Edge& edge : limit.edges) limit.anchors.push_back(edge.source);
    limit.index = BoxIndex(limit.edges);
    limit.bounds = limit.index.bounds();
    return limit;
}

class Boundary {
public:
    explicit Boundary(const Figure& figure) : open_buffer_(figure.buffer && figure.buffer->open) {
        if (figure.circular) {
            add_circular(figure, *figure.circular);
        } else if (figure.closed) {
            add_edges(figure, false);
        } else {
            add_edges(limit.emplace(limit_of(figure)), true);
        }
        index = BoxIndex(features);
    }

    std::optional<Figure> limit;  ///< Of an open polygon.
    std::vector<Feature> features;
    BoxIndex index;

private:
    Location place_if(bool open) const { return open || open_buffer_ ? Location::removed : Location::member; }

    void add_corner(const Xy& point, bool open) {
        features.push_back({point, 0, bounds_of(point), place_if(open)});
    }

    static Xy unit(const Xy& direction) { return direction / direction.length(); }

    void add_edges(const Figure& figure, bool open) {
        features.reserve(2 * figure.edges.size() + 1);
        for (const Edge& edge : figure.edges) {
            if (!edge.continues) add_corner(edge.source, open);
            if (edge.is_point) continue;
            add_corner(edge.target, open);
            const Xy step = edge.target - edge.source;
            const Number length = step.length();
            features.push_back({edge.source, length, edge.bounds, place_if(open), step / length});
        }
    }

    /// A piece whose ends are removed has a corner in its middle, so that some corner is in every touch along
    /// a stretch. A full turn has one for the same reason.
    void add_circular(const Figure& figure, const CircularFigure& circular) {
        const Xy& center = circular.center;
        const OpenPieces open = circular.open;
        features.push_back({center, circular.radius, figure.edges.front().bounds, place_if(open.arc),
                            std::nullopt, &circular, !figure.filled});
        if (!circular.wedge) return add_corner(center + Xy{circular.radius, 0}, open.arc);

        const Wedge& wedge = *circular.wedge;
        for (const auto& [direction, is_open] :
             {std::pair(wedge.from, open.from), std::pair(wedge.to, open.to)}) {
            const Xy along = unit(direction);
            const Xy end = center + along * circular.radius;
            add_corner(end, is_open || open.arc);
            if (!figure.filled) continue;
            features.push_back(
                {center, circular.radius, bounds_of(center) + bounds_of(end), place_if(is_open), along});
            if (!figure.closed) add_corner((center + end) * 0.5, is_open);
        }
        if (figure.filled) add_corner(center, open.from || open.to);
        if (!figure.closed) add_corner(center + unit(direction_within(wedge)) * circular.radius, open.arc);
    }

    static Xy direction_within(const Wedge& wedge) {
        const bool is_convex = sign_of_cross(wedge.from, wedge.to) == CGAL::POSITIVE;
        return is_convex ? wedge.from + wedge.to : wedge.from.turned_left();
    }

    bool open_buffer_;
};

inline const Boundary& boundary_of(const Figure& figure) {
    if (!figure.boundary) figure.boundary = std::make_shared<Boundary>(figure);
    return *figure.boundary;
}

}  // namespace graze::oracle::by_cgal
