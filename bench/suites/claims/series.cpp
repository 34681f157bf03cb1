#include "bench/suites/claims/series.hpp"

#include <algorithm>

namespace graze::bench::claims {

Axis edges_from(std::size_t least) {
    Axis axis{.name = "E", .largest_quick = 4096};
    for (std::size_t edges = least; edges <= 65536; edges *= 4) axis.sizes.push_back(edges);
    return axis;
}

std::vector<Series> all_series() {
    std::vector<Series> all = pair_series();
    std::ranges::move(frame_series(), std::back_inserter(all));
    return all;
}

}  // namespace graze::bench::claims
