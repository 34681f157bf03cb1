#include "bench/suites/broad/units.hpp"

#include <vector>

namespace graze::bench {
namespace {

struct Spread {
    double middle;
    double half;  ///< The length that holds the middle half.
};

Spread spread_of(std::span<const Box> boxes, double Point::*axis) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < boxes.size(); i += boxes.size() / 64 + 1)
        sample.push_back(boxes[i].min.*axis);
    std::ranges::sort(sample);
    return {sample[sample.size() / 2], sample[sample.size() * 3 / 4] - sample[sample.size() / 4]};
}

}  // namespace

// The unit is the boxes' mean size, or for points their spacing.
Units::Units(std::span<const Box> boxes) {
    if (boxes.empty()) return;
    const Spread x = spread_of(boxes, &Point::x);
    const Spread y = spread_of(boxes, &Point::y);
    origin_ = {x.middle, y.middle};

    double sizes = 0;
    for (const Box& box : boxes) sizes += (box.max.x - box.min.x) + (box.max.y - box.min.y);
    const double unit =
        sizes > 0 ? sizes / (2 * boxes.size()) : (x.half + y.half) / (2 * std::sqrt(boxes.size()));
    scale_ = unit > 1e-300 ? 1 / unit : 1;
}

}  // namespace graze::bench
