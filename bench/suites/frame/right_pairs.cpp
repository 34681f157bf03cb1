#include "bench/suites/frame/right_pairs.hpp"

#include <algorithm>
#include <array>

#include "bench/suites/broad/plain_sweep.hpp"
#include "bench/suites/frame/body_table.hpp"
#include "bench/suites/shapes/exact_answers.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::bench {
namespace {

struct SampledPair {
    std::size_t step = 0;
    IndexPair pair;
    std::size_t cost = 0;
};

/// Keeps a seeded choice of all that it is offered, in which each has the same chance.
class Reservoir {
public:
    explicit Reservoir(std::size_t room) : room_(room) {}

    void offer(const SampledPair& one) {
        const std::size_t place = random_.below(++offered_);
        if (kept_.size() < room_) {
            kept_.push_back(one);
        } else if (place < room_) {
            kept_[place] = one;
        }
    }

    std::size_t offered() const { return offered_; }

    /// As many as the budget pays for, and at least `fewest`.
    std::vector<SampledPair> take(std::size_t budget, std::size_t fewest) {
        random_.shuffle(kept_);
        std::size_t count = 0;
        for (std::size_t spent = 0; count < kept_.size() && (count < fewest || spent < budget); ++count)
            spent += kept_[count].cost;
        kept_.resize(count);
        return kept_;
    }

private:
    std::size_t room_;
    std::size_t offered_ = 0;
    Random random_{1};
    std::vector<SampledPair> kept_;
};

Digest digest_of(const PairList& pairs) {
    Digest digest;
    for (const auto [a, b] : pairs) digest.add(a, b);
    return digest;
}

template <class Visit>
void for_each_candidate(const BodyTable& table, const Visit& visit) {
    plain_sweep(table.boxes(), [&](std::uint32_t i, std::uint32_t j) {
        const auto [a, b] = std::minmax({table.number(i), table.number(j)});
        if (table.may_pair(a, b)) visit(a, b);
    });
}

PairList differences(const PairList& some, const PairList& others) {
    PairList different;
    std::ranges::set_symmetric_difference(some, others, std::back_inserter(different));
    different.erase(std::unique(different.begin(), different.end()), different.end());
    return different;
}

}  // namespace

RightPairs::RightPairs(std::shared_ptr<const Sequence> sequence, Narrowphase& presumed,
                       std::size_t oracle_edges)
    : sequence_(std::move(sequence)) {
    std::vector<std::size_t> costs(sequence_->shapes.size());
    std::ranges::transform(sequence_->shapes, costs.begin(), oracle_cost);
    const Reservoir empty(oracle_edges / oracle_cost(Point{}) + least_sample);
    std::array by_answer{empty, empty};
    for_each_step(*sequence_, presumed, [&](const BodyTable& table) {
        PairList hits;
        for_each_candidate(table, [&](Index a, Index b) {
            const bool hit = presumed.hit(a, b);
            if (hit) hits.push_back({a, b});
            by_answer.at(hit ? 1 : 0)
                .offer({frames_.size(), {a, b}, costs[table.shape(a)] + costs[table.shape(b)]});
        });
        std::ranges::sort(hits);
        frames_.push_back({.digest = digest_of(hits)});
        frames_.back().hits = std::move(hits);
    });

    std::map<std::size_t, PairList> sample;
    for (Reservoir& reservoir : by_answer) {
        const std::vector<SampledPair> taken = reservoir.take(oracle_edges / 2, least_sample / 2);
        for (const SampledPair& one : taken) sample[one.step].push_back(one.pair);
        oracle_sample_.sampled += taken.size();
        oracle_sample_.unsampled += reservoir.offered() - taken.size();
    }
    for (const auto& [step, pairs] : sample) settle(step, pairs);
}

bool RightPairs::are_right(std::size_t step, PairList pairs) {
    Frame& frame = frames_[step];
    const Digest digest = digest_of(pairs);
    if (digest == frame.digest) return true;
    if (std::ranges::count(frame.refuted, digest) > 0) return false;

    for (IndexPair& pair : pairs) std::ranges::sort(pair);
    std::ranges::sort(pairs);
    settle(step, differences(pairs, frame.hits));
    if (pairs == frame.hits) return true;
    frame.refuted.push_back(digest);
    return false;
}

void RightPairs::settle(std::size_t step, const PairList& disputed) {
    go_to(step);
    Frame& frame = frames_[step];
    PairList overturned;
    for (const IndexPair pair : disputed) {
        if (hits(pair) != std::ranges::binary_search(frame.hits, pair)) overturned.push_back(pair);
    }
    if (overturned.empty()) return;
    std::ranges::sort(overturned);
    frame.hits = differences(frame.hits, overturned);
    frame.digest = digest_of(frame.hits);
    *oracle_sample_.corrections += overturned.size();
}

bool RightPairs::hits(IndexPair pair) {
    if (pair[0] == pair[1] || pair[1] >= bodies_.size()) return false;
    const Body& a = bodies_[pair[0]];
    const Body& b = bodies_[pair[1]];
    if (!a.is_present || !b.is_present || !oracle::may_pair(a.state.filter, b.state.filter)) return false;
    const auto [entry, is_new] = settled_.try_emplace({pair, std::max(a.changed, b.changed)});
    if (is_new) {
        entry->second = oracle_hits(sequence_->shapes[a.state.shape], a.state.pose,
                                    sequence_->shapes[b.state.shape], b.state.pose);
    }
    return entry->second;
}

void RightPairs::go_to(std::size_t step) {
    if (played_ == 0 || played_ > step + 1) {
        played_ = 0;
        bodies_.clear();
        if (sequence_->setup) apply(*sequence_->setup);
    }
    while (played_ <= step) apply(sequence_->loop[played_++]);
}

void RightPairs::apply(const Step& step) {
    if (step.restart) bodies_.clear();
    for (const Index body : step.remove) bodies_[body].is_present = false;
    for (const NewBody& new_body : step.add) bodies_.push_back({new_body, true, played_});
    for (const auto& [body, pose] : step.move) {
        bodies_[body].state.pose = pose;
        bodies_[body].changed = played_;
    }
}

}  // namespace graze::bench
