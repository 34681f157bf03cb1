#include <optional>

#include "bench/suites/frame/engine.hpp"
#include "bench/suites/frame/stage.hpp"

namespace graze::bench {
namespace {

/// As an expert would, it keeps the answers of pairs in which neither body was disturbed.
class Hybrid final : public FrameEngine {
public:
    Hybrid(std::unique_ptr<BoxEngine> broadphase, std::unique_ptr<Narrowphase> narrowphase)
        : broadphase_(std::move(broadphase)), narrowphase_(std::move(narrowphase)) {}

    bool accepts(const Script& script) const override {
        const double reach = reach_of(script);
        return std::ranges::all_of(script.shapes, [&](const Geometry& shape) {
            return has_no_points(shape) || narrowphase_->accepts(shape, reach);
        });
    }

    void prepare(std::span<const Geometry> shapes) override { stage_.emplace(*narrowphase_, shapes); }

    void build_indexes() override { narrowphase_->build_indexes(); }

    void apply(const Step& step) override {
        const std::size_t old_bodies = stage_->arrivals();
        const Changes changes = stage_->apply(step);
        changes_ = searched_ ? changes : std::nullopt;
        afresh_ = !searched_ || step.restart || step.move.size() > stage_->boxes().size() * 3 / 4;
        searched_ = false;
        if (afresh_) return;

        disturbed_.assign(old_bodies, 0);
        disturbed_.resize(stage_->arrivals(), 1);
        for (const Index body : step.remove) disturbed_[body] = 1;
        for (const Move& move : step.move) disturbed_[move.index] = 1;
    }

    void find_pairs() override {
        if (afresh_) hitting_.clear();
        std::erase_if(hitting_, [this](IndexPair pair) { return is_stale(pair[0], pair[1]); });
        const std::size_t kept = hitting_.size();
        std::size_t candidates = 0;
        for (const BoxPair boxes : broadphase_->pairs(stage_->boxes(), changes_)) {
            const Index a = stage_->number(boxes.first);
            const Index b = stage_->number(boxes.second);
            if (!is_stale(a, b)) continue;
            ++candidates;
            if (stage_->may_pair(a, b) && narrowphase_->hit(a, b)) hitting_.push_back({a, b});
        }
        yield_ = {candidates, hitting_.size() - kept};
        searched_ = true;
    }

    PairList pairs() const override { return hitting_; }
    std::optional<Yield> yield() const override { return yield_; }

private:
    bool is_stale(Index a, Index b) const { return afresh_ || (disturbed_[a] | disturbed_[b]) != 0; }

    std::unique_ptr<BoxEngine> broadphase_;
    std::unique_ptr<Narrowphase> narrowphase_;
    std::optional<Stage> stage_;
    Changes changes_;
    bool searched_ = false;  ///< The broadphase has seen the boxes from before the last step.
    bool afresh_ = true;
    std::vector<char> disturbed_;
    std::vector<IndexPair> hitting_;
    Yield yield_;
};

}  // namespace

std::unique_ptr<FrameEngine> make_hybrid(std::unique_ptr<BoxEngine> broadphase,
                                         std::unique_ptr<Narrowphase> narrowphase) {
    return std::make_unique<Hybrid>(std::move(broadphase), std::move(narrowphase));
}

}  // namespace graze::bench
