#include "bench/suites/frame/float_world.hpp"

#include <algorithm>
#include <cmath>

#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"
#include "bench/suites/floats/reach.hpp"

namespace graze::bench {
namespace {

class FloatWorld final : public FrameEngine {
public:
    void look_ahead(const Sequence& sequence) override {
        first_step_ = sequence.loop.data();
        for (const Step& step : sequence.loop) {
            std::vector<FloatMove>& moves = moves_.emplace_back();
            for (const Move& move : step.move) moves.push_back({move.index, floats::transform_of(move.pose)});
        }
    }

    void prepare(std::span<const Geometry> shapes) override {
        shapes_ = floats::shapes_of(shapes);
        for (const Geometry& shape : shapes) reaches_.emplace_back(shape);
    }

    void apply(const Step& step) override {
        if (step.restart) return start(step.add);
        moved_ = moves_[&step - first_step_];
        for (const auto& [body, pose] : moved_) {
            bodies_[body].pose = pose;
            boxes_[body] = reach_of_body_[body]->under(pose);
        }
    }

    void find_pairs() override {
        if (linked_) return mend_pairs();
        sorted_.sort(boxes_);
        const std::span<BoxPair> candidates = floats::overlaps(sorted_, room_);
        hitting_ = candidates.first(floats::keep_hitting(bodies_, candidates));
        if (8 * moved_.size() < bodies_.size()) linked_.emplace(sorted_.cells, boxes_);
    }

    PairList pairs() const override {
        PairList list;
        for (const auto [a, b] : hitting_) list.push_back({a, b});
        return list;
    }

private:
    struct FloatMove {
        Index body;
        floats::Transform pose;
    };

    void start(const std::vector<NewBody>& bodies) {
        for (const NewBody& body : bodies) {
            bodies_.push_back({&shapes_[body.shape], floats::transform_of(body.pose)});
            reach_of_body_.push_back(&reaches_[body.shape]);
            boxes_.push_back(reaches_[body.shape].under(bodies_.back().pose));
        }
        has_moved_.resize(bodies.size());
        sorted_.cells = {boxes_, 2 * std::ranges::max(reaches_, {}, &floats::Reach::radius).radius()};
    }

    /// Keeps the pairs of bodies that stayed, and tests only around those that moved.
    void mend_pairs() {
        for (const auto& [body, pose] : moved_) {
            has_moved_[body] = 1;
            linked_->move(body, boxes_[body].min);
        }
        room_.resize(hitting_.size());
        std::erase_if(room_,
                      [&](BoxPair pair) { return (has_moved_[pair.first] | has_moved_[pair.second]) != 0; });
        const std::size_t kept = room_.size();
        for (const FloatMove& move : moved_) {
            linked_->for_each_near(move.body, [&](Index other) {
                if (has_moved_[other] == 0 && boxes_[move.body].overlaps(boxes_[other]))
                    room_.push_back({move.body, other});
            });
            has_moved_[move.body] = 0;  // So two that moved are paired once.
        }
        hitting_ =
            std::span(room_).first(kept + floats::keep_hitting(bodies_, std::span(room_).subspan(kept)));
    }

    const Step* first_step_ = nullptr;
    std::vector<std::vector<FloatMove>> moves_;
    std::span<const FloatMove> moved_;

    std::vector<floats::Shape> shapes_;
    std::vector<floats::Reach> reaches_;
    std::vector<floats::Body> bodies_;
    std::vector<const floats::Reach*> reach_of_body_;
    std::vector<floats::Bounds> boxes_;
    std::vector<char> has_moved_;

    floats::SortedGrid sorted_;
    std::optional<floats::LinkedGrid> linked_;  ///< Once a frame has moved few bodies.
    std::vector<BoxPair> room_;
    std::span<BoxPair> hitting_;
};

}  // namespace

Engine<FrameEngine> float_frame_engine() {
    return {
        floats::engine_info("a flat grid over a known field, and pairs kept where most bodies are still. It "
                            "gets each pose as a sine and a cosine"),
        [] { return std::make_unique<FloatWorld>(); }};
}

}  // namespace graze::bench
