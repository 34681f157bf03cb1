#include <algorithm>
#include <array>
#include <cmath>

#include <CGAL/box_intersection_d.h>

#include "bench/suites/broad/keeping_engine.hpp"

namespace graze::bench {
namespace {

/// Smaller than CGAL's own box with an index, and made without touching its shared counter of ids.
struct NumberedBox {
    using NT = double;
    using ID = std::size_t;

    std::array<double, 2> low;
    std::array<double, 2> high;
    std::uint32_t position;

    static int dimension() { return 2; }
    double min_coord(int axis) const { return low[axis]; }
    double max_coord(int axis) const { return high[axis]; }
    ID id() const { return position; }
};

NumberedBox numbered(std::span<const Box> boxes, std::uint32_t position) {
    const auto [min, max] = boxes[position];
    return {{min.x, min.y}, {max.x, max.y}, position};
}

/// Where CGAL stops splitting and scans. 3√n measured best for equal boxes, and more where their sizes vary.
std::ptrdiff_t cutoff(const std::vector<NumberedBox>& boxes) {
    double sum = 0;
    double sum_of_squares = 0;
    for (const NumberedBox& box : boxes) {
        const double size = (box.high[0] - box.low[0]) + (box.high[1] - box.low[1]);
        sum += size;
        sum_of_squares += size * size;
    }
    const double variety = sum > 0 ? std::sqrt(boxes.size() * sum_of_squares) / sum : 1;
    return 10 + std::lround(3 * std::sqrt(boxes.size()) * std::min(variety, 5.0));
}

class CgalBoxes : public KeepingEngine {
    struct Reporter {
        CgalBoxes* engine;
        void operator()(const NumberedBox& a, const NumberedBox& b) const {
            engine->report(a.position, b.position);
        }
    };

    void find_all(std::span<const Box> boxes) override {
        resting_.clear();
        for (std::uint32_t i = 0; i < boxes.size(); ++i) resting_.push_back(numbered(boxes, i));
        find_among(resting_);
    }

    void change_movers(std::span<const Box> boxes, Positions /*before*/, Positions /*now*/) override {
        resting_.clear();
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if (!is_mover(i)) resting_.push_back(numbered(boxes, i));
        }
    }

    void find_moved(std::span<const Box> boxes, Positions movers) override {
        moving_.clear();
        for (const std::uint32_t mover : movers) moving_.push_back(numbered(boxes, mover));
        find_among(moving_);
        CGAL::box_intersection_d(moving_.begin(), moving_.end(), resting_.begin(), resting_.end(),
                                 Reporter{this}, cutoff(moving_));
    }

    // As box_self_intersection_d, but the copy that it would allocate is kept between frames.
    void find_among(std::vector<NumberedBox>& boxes) {
        copy_ = boxes;
        CGAL::box_intersection_d(boxes.begin(), boxes.end(), copy_.begin(), copy_.end(), Reporter{this},
                                 cutoff(boxes), CGAL::Box_intersection_d::CLOSED,
                                 CGAL::Box_intersection_d::COMPLETE);
    }

    std::vector<NumberedBox> resting_;
    std::vector<NumberedBox> moving_;
    std::vector<NumberedBox> copy_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_cgal_boxes() { return std::make_unique<CgalBoxes>(); }

}  // namespace graze::bench
