#include "bench/suites/pair/clusters.hpp"

#include "bench/suites/pair/float_pairs.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "core/sim/body_geometry.hpp"
#include "core/sim/collider.hpp"

namespace graze::bench {
namespace {

Geometry cluster(Random& /*random*/, std::size_t generation) {
    return sim::outline_of(BodyKind::cluster, 1, generation);
}

class SimulatedPairs final : public PairEngine {
public:
    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }

    void prepare(const PairCases& cases) override {
        const auto* parts = std::get_if<Collection>(&cases.pool_a.front());
        generation_ = parts != nullptr ? parts->members.size() : 1;
        pairs_ = cases.pairs;
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const bool is_hit =
                collider_.obstacle(posed(pairs_[i].pose_a), posed(pairs_[i].pose_b)).has_value();
            hit[i] = static_cast<char>(is_hit);
        }
    }

private:
    sim::Subtree posed(const Pose& pose) const {
        return {sim::first_part(BodyKind::cluster, 1, pose.turn).moved(pose.at), generation_};
    }

    sim::Collider collider_{0x1p-40};
    std::uint64_t generation_ = 1;
    std::vector<PosedPair> pairs_;
};

}  // namespace

const PairWorkload& cluster_workload() {
    static const PairWorkload workload{
        .name = "clusters",
        .about = "Two clusters of graze simulate, with a part a generation. The boxes overlap, and half hit.",
        .a = cluster,
        .b = cluster,
        .sizes = {{1, 4, 16, 64, 256, 1024, 4096, 16384}, {1, 16, 256, 4096}}};
    return workload;
}

PairEngines cluster_engines(std::size_t generation) {
    return {{{"graze", Role::graze, "graze::hits, with its defaults"},
             [] { return std::make_unique<GrazePairs>(); }},
            {{"simulation", Role::baseline,
              "The hierarchy of bounds in graze simulate, which makes parts as it reaches them and prepares "
              "no outline"},
             [] { return std::make_unique<SimulatedPairs>(); }},
            generation == 1 ? float_pair_engine() : float_compound_engine()};
}

}  // namespace graze::bench
