#include "bench/suites/pair/graze_pairs.hpp"

namespace graze::bench {
namespace {

std::vector<Shape> prepared(const std::vector<Geometry>& pool, ShapeOptions options) {
    std::vector<Shape> shapes;
    shapes.reserve(pool.size());
    for (const Geometry& geometry : pool) shapes.emplace_back(geometry, options);
    return shapes;
}

}  // namespace

void GrazePairs::prepare(const peers::PairCases& cases) {
    a_ = prepared(cases.pool_a, options_);
    b_ = prepared(cases.pool_b, options_);
    pairs_.clear();
    for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
        pairs_.push_back({a, b, CheckedPose(pose_a), CheckedPose(pose_b)});
}

void GrazePairs::test(std::span<const std::uint32_t> order, std::span<char> hit) {
    for (const std::uint32_t i : order) {
        const CheckedPair& pair = pairs_[i];
        hit[i] = graze::hits(a_[pair.a], pair.pose_a, b_[pair.b], pair.pose_b);
    }
}

}  // namespace graze::bench
