// Which bodies of a scene of fast movers hit during each frame.
#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::bench::claims {

/// The first bodies are the movers. Each shape lies in the unit disc.
struct MoverScene {
    std::vector<Geometry> pool;  ///< The bodies take these in turn.
    std::vector<Pose> start;
    std::vector<std::vector<Pose>> frames;  ///< Of the movers, the first as at the start.
};

/// For each frame after the start.
using PairsByFrame = std::vector<std::set<IndexPair>>;

struct Contacts {
    PairsByFrame pairs;
    std::size_t judged = 0;      ///< Pairs that come near each other, and that the oracle swept.
    std::size_t unjudged = 0;    ///< The other such pairs.
    std::size_t overturned = 0;  ///< Answers of `claimed` that the oracle found wrong.
};

/// `claimed`, corrected by the CGAL oracle. It judges the first `sample` hits, as many misses, and every pair
/// that is `suspected` but not claimed.
Contacts judge_contacts(const MoverScene& scene, PairsByFrame claimed, const PairsByFrame& suspected,
                        std::size_t sample);

}  // namespace graze::bench::claims
