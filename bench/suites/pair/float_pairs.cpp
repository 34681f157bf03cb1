#include "bench/suites/pair/float_pairs.hpp"

#include <algorithm>

#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"
#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench {
namespace {

bool is_upright_rectangle(const floats::Shape& shape) {
    const auto* convex = std::get_if<floats::Convex>(&shape);
    for (int lane = 0; convex != nullptr && lane < floats::lane_count; ++lane) {
        if (convex->edges.along.x[lane] != 0 && convex->edges.along.y[lane] != 0) return false;
    }
    return convex != nullptr;
}

bool is_tile(const floats::Body& body) { return body.pose.axis.y == 0 && is_upright_rectangle(*body.shape); }

class FloatPairs final : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override {
        return floats::shape_of(a) && floats::shape_of(b);
    }

    void prepare(const PairCases& cases) override {
        a_ = floats::shapes_of(cases.pool_a);
        b_ = floats::shapes_of(cases.pool_b);
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
            pairs_.push_back(
                {{&a_[a], floats::transform_of(pose_a)}, {&b_[b], floats::transform_of(pose_b)}});
        if (!std::ranges::all_of(pairs_, [](const auto& pair) { return is_tile(pair.a) && is_tile(pair.b); }))
            return;
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
            tiles_.emplace_back(floats::Bounds::of(tight_box(cases.pool_a[a], RoundedTransform::of(pose_a))),
                                floats::Bounds::of(tight_box(cases.pool_b[b], RoundedTransform::of(pose_b))));
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        if (tiles_.empty()) return floats::test_pairs(pairs_, order, hit);
        const std::span tiles(tiles_);
        for (const std::uint32_t i : order) hit[i] = tiles[i].first.overlaps(tiles[i].second);
    }

private:
    std::vector<floats::Shape> a_;
    std::vector<floats::Shape> b_;
    std::vector<floats::BodyPair> pairs_;
    std::vector<std::pair<floats::Bounds, floats::Bounds>> tiles_;  ///< If every shape is its own box.
};

class FloatCompounds final : public PairEngine {
public:
    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }

    void prepare(const PairCases& cases) override {
        a_ = std::vector<floats::Compound>(cases.pool_a.begin(), cases.pool_a.end());
        b_ = std::vector<floats::Compound>(cases.pool_b.begin(), cases.pool_b.end());
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
            pairs_.push_back({&a_[a], &b_[b], floats::transform_of(pose_a), floats::transform_of(pose_b)});
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const auto& [a, b, pose_a, pose_b] = pairs_[i];
            hit[i] = static_cast<char>(floats::compounds_hit(*a, pose_a, *b, pose_b));
        }
    }

private:
    struct CompoundPair {
        const floats::Compound* a;
        const floats::Compound* b;
        floats::Transform pose_a;
        floats::Transform pose_b;
    };

    std::vector<floats::Compound> a_;
    std::vector<floats::Compound> b_;
    std::vector<CompoundPair> pairs_;
};

/// The report has one description for a name.
EngineInfo info() {
    return floats::engine_info(
        "a formula for each two kinds, separating axes up to 8 edges, and a kept tree "
        "beyond and for the parts of a union. Unturned tiles are bare boxes");
}

}  // namespace

Engine<PairEngine> float_pair_engine() {
    return {info(), [] { return std::make_unique<FloatPairs>(); }};
}

Engine<PairEngine> float_compound_engine() {
    return {info(), [] { return std::make_unique<FloatCompounds>(); }};
}

}  // namespace graze::bench
