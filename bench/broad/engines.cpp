#include <graze/graze.hpp>

#include "bench/broad/engine.hpp"
#include "bench/race/strategies.hpp"

namespace graze::bench {
namespace {

class GrazeBoxes : public BoxEngine {
public:
    explicit GrazeBoxes(Strategy strategy) : broadphase_(strategy) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& /*changes*/) override {
        return broadphase_.pairs(boxes);
    }

private:
    Broadphase broadphase_;
};

}  // namespace

BoxEngines box_engines() {
    BoxEngines engines = graze_engines<BoxEngine, GrazeBoxes>("graze::Broadphase");
    engines.push_back(
        {{"cgal", Role::peer, "CGAL's box intersection, with a tuned cutoff"}, make_cgal_boxes});
    engines.push_back({{"boost", Role::peer, "Boost.Geometry's packed R-tree"}, make_boost_boxes});
    engines.push_back(
        {{"naive", Role::baseline, "about n equal cells, all pairs tested in each"}, make_naive_grid});
    return engines;
}

}  // namespace graze::bench
