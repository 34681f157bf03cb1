#include <optional>

#include "bench/frame/engine.hpp"
#include "bench/frame/stage.hpp"

namespace graze::bench {
namespace {

class Hybrid : public FrameEngine {
public:
    explicit Hybrid(std::unique_ptr<BoxEngine> broadphase) : broadphase_(std::move(broadphase)) {}

    void prepare(std::span<const Geometry> shapes) override { stage_.emplace(shapes); }

    void apply(const Step& step) override {
        const Changes changes = stage_->apply(step);
        changes_ = searched_ ? changes : std::nullopt;
        searched_ = false;
    }

    void find_pairs() override {
        hitting_.clear();
        for (const BoxPair pair : broadphase_->pairs(stage_->boxes(), changes_)) {
            if (stage_->may_pair(pair) && stage_->hit(pair)) hitting_.push_back(pair);
        }
        searched_ = true;
    }

    Digest digest() const override {
        Digest digest;
        for (const auto [i, j] : hitting_) digest.add(stage_->number(i), stage_->number(j));
        return digest;
    }

private:
    std::unique_ptr<BoxEngine> broadphase_;
    std::optional<Stage> stage_;
    Changes changes_;
    bool searched_ = false;  ///< The broadphase has seen the boxes from before the last step.
    std::vector<BoxPair> hitting_;
};

}  // namespace

std::unique_ptr<FrameEngine> make_hybrid(std::unique_ptr<BoxEngine> broadphase) {
    return std::make_unique<Hybrid>(std::move(broadphase));
}

}  // namespace graze::bench
