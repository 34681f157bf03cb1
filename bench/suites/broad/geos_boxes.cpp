#include <array>

#include "bench/suites/broad/keeping_engine.hpp"
#include "oracle/engines/peers/geos_shapes.hpp"

namespace graze::bench {
namespace {

namespace geos = peers::geos;

/// The tree takes only geometries. This is the cheapest that has the box as its envelope.
geos::Owned diagonal_of(const Box& box) {
    const std::array corners{box.min.x, box.min.y, box.max.x, box.max.y};
    GEOSCoordSequence* const points = GEOSCoordSeq_copyFromBuffer_r(geos::context(), corners.data(), 2, 0, 0);
    return geos::Owned(GEOSGeom_createLineString_r(geos::context(), points));
}

struct TreeDestroyer {
    void operator()(GEOSSTRtree* tree) const { GEOSSTRtree_destroy_r(geos::context(), tree); }
};

using OwnedTree = std::unique_ptr<GEOSSTRtree, TreeDestroyer>;

/// A built tree takes no more boxes, so that of the boxes at rest lasts as long as the movers stay the same.
class GeosBoxes : public KeepingEngine {
    void find_all(std::span<const Box> boxes) override {
        diagonals_.resize(boxes.size());
        resting_ = new_tree();
        for (std::uint32_t i = 0; i < boxes.size(); ++i)
            insert(resting_, i, diagonals_[i] = diagonal_of(boxes[i]));
        report_within(resting_);
    }

    void change_movers(std::span<const Box> boxes, Positions /*before*/, Positions /*now*/) override {
        resting_ = new_tree();
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if (!is_mover(i)) insert(resting_, i, diagonals_[i]);
        }
    }

    void find_moved(std::span<const Box> boxes, Positions movers) override {
        const OwnedTree moving = new_tree();
        for (const std::uint32_t mover : movers)
            insert(moving, mover, diagonals_[mover] = diagonal_of(boxes[mover]));
        report_within(moving);
        for (const std::uint32_t mover : movers)
            each_overlap(resting_, mover, [&](std::uint32_t other) { report(mover, other); });
    }

    OwnedTree new_tree() const { return OwnedTree(GEOSSTRtree_create_r(context_, 10)); }

    void insert(const OwnedTree& tree, std::uint32_t position, const geos::Owned& diagonal) {
        GEOSSTRtree_insert_r(context_, tree.get(), diagonal.get(), &diagonals_[position]);
    }

    /// The tree's own order keeps one query's nodes in cache for the next.
    void report_within(const OwnedTree& tree) {
        if (diagonals_.empty()) return;
        each_overlap(tree, 0, [](std::uint32_t /*other*/) {});  // The first query builds it.
        auto search = [&](std::uint32_t one) {
            each_overlap(tree, one, [&](std::uint32_t other) {
                if (one < other) report(one, other);
            });
        };
        Call<decltype(search)> call{diagonals_.data(), search};
        GEOSSTRtree_iterate_r(context_, tree.get(), call.with_item, &call);
    }

    template <class Visit>
    void each_overlap(const OwnedTree& tree, std::uint32_t position, Visit visit) {
        Call<Visit> call{diagonals_.data(), visit};
        GEOSSTRtree_query_r(context_, tree.get(), diagonals_[position].get(), call.with_item, &call);
    }

    template <class Visit>
    struct Call {
        const geos::Owned* first;
        Visit visit;

        static void with_item(void* item, void* call) {
            const Call& self = *static_cast<Call*>(call);
            self.visit(static_cast<geos::Owned*>(item) - self.first);
        }
    };

    GEOSContextHandle_t context_ = geos::context();
    std::vector<geos::Owned> diagonals_;
    OwnedTree resting_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_geos_boxes() { return std::make_unique<GeosBoxes>(); }

}  // namespace graze::bench
