#include <unordered_map>

#include <graze/graze.hpp>

#include "bench/frame/engine.hpp"
#include "bench/race/strategies.hpp"

namespace graze::bench {
namespace {

class GrazeWorld : public FrameEngine {
public:
    explicit GrazeWorld(Strategy strategy) : strategy_(strategy) {}

    void prepare(std::span<const Geometry> shapes) override {
        shapes_ = std::vector<Shape>(shapes.begin(), shapes.end());
    }

    void apply(const Step& step) override {
        if (step.restart) {
            world_ = World({.strategy = strategy_});
            ids_.clear();
        }
        for (const Index body : step.remove) world_.remove(ids_[body]);
        for (const Arrival& body : step.add)
            ids_.push_back(world_.add(shapes_[body.shape], body.pose, body.filter));
        for (const Move& move : step.move) world_.move(ids_[move.index], move.pose);
    }

    void find_pairs() override { pairs_ = world_.pairs(); }

    Digest digest() const override {
        std::unordered_map<BodyId, Index> numbers(ids_.size());
        for (Index i = 0; i < ids_.size(); ++i) numbers[ids_[i]] = i;
        Digest digest;
        for (const auto [a, b] : pairs_) digest.add(numbers.at(a), numbers.at(b));
        return digest;
    }

private:
    Strategy strategy_;
    std::vector<Shape> shapes_;
    World world_;
    std::vector<BodyId> ids_;
    std::span<const BodyPair> pairs_;
};

}  // namespace

FrameEngines frame_engines() {
    FrameEngines engines = graze_engines<FrameEngine, GrazeWorld>("graze::World");
    for (const Engine<BoxEngine>& peer : box_engines()) {
        if (peer.entrant.role != Role::peer) continue;
        engines.push_back({{peer.entrant.name + "-boxes", Role::peer,
                            peer.entrant.about + ", feeding graze's own pair test"},
                           [peer] { return make_hybrid(peer.make()); }});
    }
    return engines;
}

}  // namespace graze::bench
