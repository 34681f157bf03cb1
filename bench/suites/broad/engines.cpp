#include <graze/graze.hpp>

#include "bench/harness/strategies.hpp"
#include "bench/suites/broad/engine.hpp"

namespace graze::bench {
namespace {

class GrazeBoxes : public BoxEngine {
public:
    explicit GrazeBoxes(Strategy strategy, const ParallelLoop& parallel = {})
        : broadphase_(strategy, parallel) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) override {
        return changes && changes->size() < boxes.size() ? broadphase_.pairs(boxes, *changes)
                                                         : broadphase_.pairs(boxes);
    }

private:
    Broadphase broadphase_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_graze_boxes(const ParallelLoop& parallel) {
    return std::make_unique<GrazeBoxes>(Strategy::automatic, parallel);
}

BoxEngines box_engines() {
    BoxEngines engines = graze_engines<BoxEngine, GrazeBoxes>("graze::Broadphase");
    const auto add_peer = [&](const char* name, const char* about, auto make) {
        engines.push_back({{name, Role::peer, about}, make});
    };
    add_peer("cgal", "CGAL's box intersection, with a tuned cutoff", make_cgal_boxes);
    add_peer("boost", "Boost.Geometry's packed R-tree", make_boost_boxes);
#ifdef GRAZE_HAS_BOX2D
    add_peer("box2d", "Box2D's dynamic tree, with its pairs kept", make_box2d_boxes);
#endif
#ifdef GRAZE_HAS_CHIPMUNK
    add_peer("chipmunk-tree", "Chipmunk's box tree", [] { return make_chipmunk_boxes(ChipmunkIndex::tree); });
    add_peer("chipmunk-hash", "Chipmunk's spatial hash, with tuned cells",
             [] { return make_chipmunk_boxes(ChipmunkIndex::hash); });
    add_peer("chipmunk-sweep", "Chipmunk's one-axis sweep",
             [] { return make_chipmunk_boxes(ChipmunkIndex::sweep); });
#endif
#ifdef GRAZE_HAS_GEOS
    add_peer("geos", "GEOS's STR tree, through its C interface", make_geos_boxes);
#endif
    engines.push_back(
        {{"naive", Role::baseline, "about n equal cells, all pairs tested in each"}, make_naive_grid});
    add_adapter(engines);
    return engines;
}

}  // namespace graze::bench
