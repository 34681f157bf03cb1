#include "oracle/engines/traits/simple_ring.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>

namespace graze::oracle {

bool is_simple(const Ring& corners) {
    std::vector<CGAL::Epick::Point_2> points;
    points.reserve(corners.size());
    for (const Point corner : corners) points.emplace_back(corner.x, corner.y);
    return points.size() >= 3 && CGAL::is_simple_2(points.begin(), points.end(), CGAL::Epick());
}

}  // namespace graze::oracle
