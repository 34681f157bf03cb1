#include "bench/suites/pair/naive_pairs.hpp"

#include "oracle/engines/naive/shape.hpp"

namespace graze::bench {
namespace {

class NaivePairs final : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override {
        return naive::shape_of(a) && naive::shape_of(b);
    }

    void prepare(const PairCases& cases) override {
        a_ = prepared(cases.pool_a);
        b_ = prepared(cases.pool_b);
        pairs_.clear();
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
            pairs_.push_back(
                {&a_[a], &b_[b], naive::RoundedTransform::of(pose_a), naive::RoundedTransform::of(pose_b)});
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const PlacedPair& pair = pairs_[i];
            hit[i] = naive::hits(*pair.a, pair.place_a, *pair.b, pair.place_b);
        }
    }

private:
    struct PlacedPair {
        const naive::Shape* a;
        const naive::Shape* b;
        naive::RoundedTransform place_a;
        naive::RoundedTransform place_b;
    };

    static std::vector<naive::Shape> prepared(const std::vector<Geometry>& pool) {
        std::vector<naive::Shape> shapes;
        shapes.reserve(pool.size());
        for (const Geometry& geometry : pool) shapes.push_back(naive::shape_of(geometry).value());
        return shapes;
    }

    std::vector<naive::Shape> a_;
    std::vector<naive::Shape> b_;
    std::vector<PlacedPair> pairs_;
};

}  // namespace

Engine<PairEngine> naive_pair_engine() {
    return {
        {"naive", Role::baseline,
         "The naive method in plain doubles. It is often wrong on concave polygons and on sweeps above 180°"},
        [] { return std::make_unique<NaivePairs>(); }};
}

}  // namespace graze::bench
