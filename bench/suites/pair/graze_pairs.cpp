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
    pairs_ = cases.pairs;
}

void GrazePairs::test(std::span<const std::uint32_t> order, std::span<char> hit) {
    for (const std::uint32_t i : order) hit[i] = hits(pairs_[i]);
}

}  // namespace graze::bench
