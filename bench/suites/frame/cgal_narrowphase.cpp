// Each straight shape keeps an edge tree in its own frame, and CGAL's orientation predicate decides.
#include <optional>

#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/shapes/bounds.hpp"
#include "oracle/engines/peers/tree_tests.hpp"

namespace graze::bench {
namespace {

class CgalNarrowphase final : public Narrowphase {
    bool accepts(const Geometry& shape, double /*reach*/) const override {
        return peers::EdgeTree::of(shape).has_value();
    }

    void prepare(std::span<const Geometry> shapes) override {
        plain_ = shapes;
        bounds_ = std::vector<Bounds>(shapes.begin(), shapes.end());
        trees_.assign(shapes.size(), std::nullopt);
    }

    void build_indexes() override {
        for (std::size_t shape = 0; shape < plain_.size(); ++shape)
            trees_[shape] = peers::EdgeTree::of(plain_[shape]);
    }

    Box place(Index body, std::size_t shape, const Pose& pose) override {
        const RoundedTransform motion = RoundedTransform::of(pose);
        entry_for(body, bodies_) = {shape, motion};
        return bounds_[shape].under(motion);
    }

    bool hit(Index a, Index b) override {
        return peers::cgal_trees_hit(tree_of(bodies_[a].shape),
                                     bodies_[a].motion.seen_from(bodies_[b].motion),
                                     tree_of(bodies_[b].shape));
    }

    /// Where preparation is timed, a shape that comes near no other is spared its tree.
    const peers::EdgeTree& tree_of(std::size_t shape) {
        if (!trees_[shape]) trees_[shape] = peers::EdgeTree::of(plain_[shape]);
        return trees_[shape].value();
    }

    struct Posed {
        std::size_t shape = 0;
        RoundedTransform motion;
    };

    std::span<const Geometry> plain_;
    std::vector<Bounds> bounds_;
    std::vector<std::optional<peers::EdgeTree>> trees_;
    std::vector<Posed> bodies_;
};

}  // namespace

std::unique_ptr<Narrowphase> make_cgal_narrowphase() { return std::make_unique<CgalNarrowphase>(); }

}  // namespace graze::bench
