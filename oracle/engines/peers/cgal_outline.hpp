// A polygon of so few edges that loops over them beat an index.
#pragma once

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>

#include <algorithm>
#include <array>

#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::peers {

using CgalPoint = CGAL::Epick::Point_2;
using Edge = CGAL::Epick::Segment_2;

inline CgalPoint cgal_point(Point point) { return {point.x, point.y}; }

class Outline {
public:
    static constexpr std::size_t most_edges = 16;

    /// The ring does not repeat its first corner.
    void assign(const Ring& ring, const RoundedTransform& transform) {
        corners_.resize(ring.size());
        std::ranges::transform(ring, corners_.begin(),
                               [&](Point corner) { return cgal_point(transform(corner)); });
        bounds_ = CGAL::bbox_2(corners_.begin(), corners_.end());
    }

    bool holds(const CgalPoint& point) const {
        return do_overlap(bounds_, point.bbox()) &&
               CGAL::bounded_side_2(corners_.begin(), corners_.end(), point) != CGAL::ON_UNBOUNDED_SIDE;
    }

    template <class Test>
    bool any_edge_in(const CGAL::Bbox_2& window, const Test& test) const {
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            const Edge edge(corners_[i], corners_[i + 1 == corners_.size() ? 0 : i + 1]);
            if (do_overlap(edge.bbox(), window) && test(edge)) return true;
        }
        return false;
    }

    bool meets(const Outline& other) const {
        if (other.holds(corners_[0]) || holds(other.corners_[0])) return true;
        std::array<Edge, most_edges> near;
        std::size_t count = 0;
        other.any_edge_in(bounds_, [&](const Edge& edge) {
            near[count++] = edge;
            return false;
        });
        return any_edge_in(other.bounds_, [&](const Edge& edge) {
            return std::any_of(near.begin(), near.begin() + count, [&](const Edge& theirs) {
                return do_overlap(edge.bbox(), theirs.bbox()) && do_intersect(edge, theirs);
            });
        });
    }

private:
    std::vector<CgalPoint> corners_;
    CGAL::Bbox_2 bounds_;
};

}  // namespace graze::peers
