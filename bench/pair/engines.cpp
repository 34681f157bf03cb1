#include <graze/graze.hpp>

#include "bench/pair/engine.hpp"

namespace graze::bench {
namespace {

class GrazePairs : public PairEngine {
public:
    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }

    void prepare(const PairCases& cases) override {
        a_ = std::vector<Shape>(cases.pool_a.begin(), cases.pool_a.end());
        b_ = std::vector<Shape>(cases.pool_b.begin(), cases.pool_b.end());
        pairs_ = cases.pairs;
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const PosedPair& pair = pairs_[i];
            hit[i] = hits(a_[pair.a], pair.pose_a, b_[pair.b], pair.pose_b);
        }
    }

private:
    std::vector<Shape> a_;
    std::vector<Shape> b_;
    std::vector<PosedPair> pairs_;
};

}  // namespace

PairEngines pair_engines() {
    return {
        {{"graze", Role::graze, "graze::hits"}, [] { return std::make_unique<GrazePairs>(); }},
        {{"boost", Role::peer, "Boost.Geometry's intersects on doubles, which is not exact"},
         make_boost_pairs},
    };
}

}  // namespace graze::bench
