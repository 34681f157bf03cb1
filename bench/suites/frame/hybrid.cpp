#include <optional>

#include "bench/suites/frame/body_table.hpp"
#include "bench/suites/frame/engine.hpp"

namespace graze::bench {
namespace {

/// As an expert would, it keeps the answers of pairs in which neither body was disturbed.
class Hybrid final : public FrameEngine {
public:
    Hybrid(std::unique_ptr<BoxEngine> broadphase, std::unique_ptr<Narrowphase> narrowphase)
        : broadphase_(std::move(broadphase)), narrowphase_(std::move(narrowphase)) {}

    bool accepts(const Sequence& sequence) const override {
        const double reach = reach_of(sequence);
        return std::ranges::all_of(sequence.shapes, [&](const Geometry& shape) {
            return has_no_points(shape) || narrowphase_->accepts(shape, reach);
        });
    }

    void prepare(std::span<const Geometry> shapes) override { table_.emplace(*narrowphase_, shapes); }

    void build_indexes() override { narrowphase_->build_indexes(); }

    void apply(const Step& step) override {
        const std::size_t old_bodies = table_->bodies_added();
        const Changes changes = table_->apply(step);
        changes_ = searched_ ? changes : std::nullopt;
        afresh_ = !searched_ || step.restart || step.move.size() > table_->boxes().size() * 3 / 4;
        searched_ = false;
        if (afresh_) return;

        disturbed_.assign(old_bodies, 0);
        disturbed_.resize(table_->bodies_added(), 1);
        for (const Index body : step.remove) disturbed_[body] = 1;
        for (const Move& move : step.move) disturbed_[move.index] = 1;
    }

    void find_pairs() override {
        if (afresh_) hitting_.clear();
        std::erase_if(hitting_, [this](IndexPair pair) { return is_stale(pair[0], pair[1]); });
        const std::size_t kept = hitting_.size();
        std::size_t candidates = 0;
        for (const BoxPair boxes : broadphase_->pairs(table_->boxes(), changes_)) {
            const Index a = table_->number(boxes.first);
            const Index b = table_->number(boxes.second);
            if (!is_stale(a, b)) continue;
            ++candidates;
            if (table_->may_pair(a, b) && narrowphase_->hit(a, b)) hitting_.push_back({a, b});
        }
        candidate_counts_ = {candidates, hitting_.size() - kept};
        searched_ = true;
    }

    PairList pairs() const override { return hitting_; }
    std::optional<CandidateCounts> candidate_counts() const override { return candidate_counts_; }

private:
    bool is_stale(Index a, Index b) const { return afresh_ || (disturbed_[a] | disturbed_[b]) != 0; }

    std::unique_ptr<BoxEngine> broadphase_;
    std::unique_ptr<Narrowphase> narrowphase_;
    std::optional<BodyTable> table_;
    Changes changes_;
    bool searched_ = false;  ///< The broadphase has seen the boxes from before the last step.
    bool afresh_ = true;
    std::vector<char> disturbed_;
    std::vector<IndexPair> hitting_;
    CandidateCounts candidate_counts_;
};

}  // namespace

std::unique_ptr<FrameEngine> make_hybrid(std::unique_ptr<BoxEngine> broadphase,
                                         std::unique_ptr<Narrowphase> narrowphase) {
    return std::make_unique<Hybrid>(std::move(broadphase), std::move(narrowphase));
}

}  // namespace graze::bench
