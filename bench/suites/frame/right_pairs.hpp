#pragma once

#include <map>
#include <memory>
#include <vector>

#include "bench/harness/digest.hpp"
#include "bench/harness/expected_answers.hpp"
#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/frame/sequence.hpp"

namespace graze::bench {

/// The pairs that hit after each step of a sequence's loop. The plain sweep finds the candidates, and
/// `presumed` tests them. The oracle judges a sample of its hits and of its misses, and each pair that an
/// engine disputes.
class RightPairs {
public:
    RightPairs(std::shared_ptr<const Sequence> sequence, Narrowphase& presumed, std::size_t oracle_edges);

    /// The pairs may come in any order, and each either way round.
    bool are_right(std::size_t step, PairList pairs);

    const OracleSample& oracle_sample() const { return oracle_sample_; }

private:
    struct Frame {
        PairList hits;  ///< Sorted.
        Digest digest;
        std::vector<Digest> refuted;  ///< Of answers that the oracle has found wrong.
    };

    struct Body {
        NewBody state;
        bool is_present = true;
        std::size_t changed = 0;  ///< How many steps had been played when it last did.
    };

    void settle(std::size_t step, const PairList& disputed);
    bool hits(IndexPair pair);
    void go_to(std::size_t step);
    void apply(const Step& step);

    std::shared_ptr<const Sequence> sequence_;
    std::vector<Frame> frames_;
    OracleSample oracle_sample_;

    std::vector<Body> bodies_;  ///< After `played_` steps of the loop.
    std::size_t played_ = 0;
    /// The oracle's answers, by the pair and by when either body last changed.
    std::map<std::pair<IndexPair, std::size_t>, bool> settled_;
};

}  // namespace graze::bench
