#pragma once

#include <map>
#include <memory>
#include <vector>

#include "bench/harness/answer_key.hpp"
#include "bench/harness/digest.hpp"
#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/frame/script.hpp"

namespace graze::bench {

/// The pairs that hit after each step of a script's loop. The plain sweep finds the candidates, and
/// `presumed` tests them. The oracle judges a sample of its hits and of its misses, and each pair that an
/// engine disputes.
class RightPairs {
public:
    RightPairs(std::shared_ptr<const Script> script, Narrowphase& presumed, std::size_t oracle_edges);

    /// The pairs may come in any order, and each either way round.
    bool are_right(std::size_t step, PairList pairs);

    const Scrutiny& scrutiny() const { return scrutiny_; }

private:
    struct Frame {
        PairList hits;  ///< Sorted.
        Digest digest;
        std::vector<Digest> refuted;  ///< Of answers that the oracle has found wrong.
    };

    struct Body {
        Arrival state;
        bool is_present = true;
        std::size_t changed = 0;  ///< How many steps had been played when it last did.
    };

    void settle(std::size_t step, const PairList& disputed);
    bool hits(IndexPair pair);
    void go_to(std::size_t step);
    void apply(const Step& step);

    std::shared_ptr<const Script> script_;
    std::vector<Frame> frames_;
    Scrutiny scrutiny_;

    std::vector<Body> bodies_;  ///< After `played_` steps of the loop.
    std::size_t played_ = 0;
    /// The oracle's answers, by the pair and by when either body last changed.
    std::map<std::pair<IndexPair, std::size_t>, bool> settled_;
};

}  // namespace graze::bench
