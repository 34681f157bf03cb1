#include "oracle/engines/peers/simple_ring.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>

namespace graze::peers {

bool is_simple(const Ring& corners) {
    std::vector<CGAL::Epick::Point_2> sites;
    sites.reserve(corners.size());
    for (const Point corner : corners) sites.emplace_back(corner.x, corner.y);
    return sites.size() >= 3 && CGAL::is_simple_2(sites.begin(), sites.end(), CGAL::Epick());
}

}  // namespace graze::peers
