#pragma once

#include <vector>

#include <graze/graze.hpp>

#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

class GrazePairs final : public peers::PairEngine {
public:
    explicit GrazePairs(ShapeOptions options = {}) : options_(options) {}

    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }
    void prepare(const peers::PairCases& cases) override;
    void test(std::span<const std::uint32_t> order, std::span<char> hit) override;

    /// `pair` names shapes of the pools that were prepared.
    bool hits(const peers::PosedPair& pair) const {
        return graze::hits(a_[pair.a], pair.pose_a, b_[pair.b], pair.pose_b);
    }

private:
    /// The peers too get their poses as a sine and a cosine before the clock starts.
    struct CheckedPair {
        std::uint32_t a;
        std::uint32_t b;
        CheckedPose pose_a;
        CheckedPose pose_b;
    };

    ShapeOptions options_;
    std::vector<Shape> a_;
    std::vector<Shape> b_;
    std::vector<CheckedPair> pairs_;
};

}  // namespace graze::bench
