#include "bench/suites/claims/series_runner.hpp"

#include <numeric>

#include "bench/suites/frame/graze_world.hpp"
#include "bench/suites/frame/naive_world.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "bench/suites/pair/naive_pairs.hpp"

namespace graze::bench::claims {
namespace {

class PairSeriesRunner final : public SeriesRunner {
public:
    PairSeriesRunner(const PairCases& cases, std::unique_ptr<PairEngine> engine)
        : engine_(std::move(engine)), order_(cases.pairs.size()), hit_(cases.pairs.size()) {
        engine_->prepare(cases);
        std::iota(order_.begin(), order_.end(), 0);
    }

    void step() override { engine_->test(order_, hit_); }
    std::size_t iterations_a_step() const override { return order_.size(); }
    std::size_t hits() const override { return std::ranges::count(hit_, 1); }

private:
    std::unique_ptr<PairEngine> engine_;
    std::vector<std::uint32_t> order_;
    std::vector<char> hit_;
};

class FrameSeriesRunner final : public SeriesRunner {
public:
    FrameSeriesRunner(const Sequence& sequence, std::unique_ptr<FrameEngine> engine)
        : loop_(sequence.loop), engine_(std::move(engine)) {
        engine_->prepare(sequence.shapes);
        engine_->apply(sequence.setup.value());
    }

    void step() override {
        engine_->apply(loop_[played_++ % loop_.size()]);
        engine_->find_pairs();
    }

    std::size_t iterations_a_step() const override { return 1; }
    std::size_t hits() const override { return engine_->pairs().size(); }

private:
    std::span<const Step> loop_;
    std::unique_ptr<FrameEngine> engine_;
    std::size_t played_ = 0;
};

}  // namespace

std::unique_ptr<SeriesRunner> make_series_runner(const Input& input, std::string_view engine) {
    const bool is_naive = engine == "naive";
    if (const auto* cases = std::get_if<PairCases>(&input)) {
        return std::make_unique<PairSeriesRunner>(
            *cases, is_naive ? naive_pair_engine().make() : std::make_unique<GrazePairs>());
    }
    return std::make_unique<FrameSeriesRunner>(
        std::get<Sequence>(input),
        is_naive ? naive_frame_engine().make() : std::make_unique<GrazeWorld>(Strategy::automatic));
}

}  // namespace graze::bench::claims
