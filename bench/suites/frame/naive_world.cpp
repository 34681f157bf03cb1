#include "bench/suites/frame/naive_world.hpp"

#include "oracle/engines/naive/world.hpp"

namespace graze::bench {
namespace {

class NaiveWorld final : public FrameEngine {
public:
    bool accepts(const Sequence& sequence) const override {
        return std::ranges::all_of(sequence.shapes,
                                   [](const Geometry& shape) { return naive::shape_of(shape).has_value(); });
    }

    void prepare(std::span<const Geometry> shapes) override {
        shapes_.clear();
        for (const Geometry& shape : shapes) shapes_.push_back(naive::shape_of(shape).value());
    }

    void apply(const Step& step) override {
        if (step.restart) world_ = {};
        for (const Index body : step.remove) world_.remove(body);
        for (const NewBody& body : step.add) world_.add(shapes_[body.shape], body.pose, body.filter);
        for (const auto& move : step.move) world_.move(move.index, move.pose);
    }

    void find_pairs() override { pairs_ = world_.pairs(); }

    PairList pairs() const override { return {pairs_.begin(), pairs_.end()}; }

private:
    std::vector<naive::Shape> shapes_;
    naive::World world_;
    std::span<const IndexPair> pairs_;
};

}  // namespace

Engine<FrameEngine> naive_frame_engine() {
    return {{"naive", Role::baseline,
             "The naive method in plain doubles: about n equal cells, a pair cache, and pair tests that are "
             "sometimes wrong"},
            [] { return std::make_unique<NaiveWorld>(); }};
}

}  // namespace graze::bench
