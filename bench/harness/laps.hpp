// A course of cases that each have a yes or a no for an answer, played in shuffled laps.
#pragma once

#include <cstdint>
#include <span>

#include "bench/harness/contest.hpp"

namespace graze::bench {

/// The numbers below `cases`, for several laps, each shuffled anew so that no branch predictor learns them.
std::vector<std::uint32_t> shuffled_laps(std::size_t cases, std::size_t laps = 32);

/// A lap plays every case once, a slice of them a step, so that a slow peer need not play them all to be
/// timed.
template <class Cases>
struct Laps {
    std::shared_ptr<const Cases> cases;
    AnswerKey key;
    std::vector<std::uint32_t> order;
    std::size_t slice = 1;  ///< Divides the number of cases.
};

/// The engine's `prepare(cases)` is not timed. Its `test(order, hit)` sets `hit[i]` for each case in `order`.
template <class Cases, class Interface>
class LapRunner final : public Runner {
public:
    LapRunner(std::shared_ptr<Laps<Cases>> laps, std::unique_ptr<Interface> engine)
        : laps_(std::move(laps)), engine_(std::move(engine)), hit_(laps_->key.size()) {
        engine_->prepare(*laps_->cases);
    }

    void step() override {
        if (ahead_.empty()) ahead_ = laps_->order;
        played_ = ahead_.first(laps_->slice);
        ahead_ = ahead_.subspan(played_.size());
        engine_->test(played_, hit_);
    }

    std::size_t mistakes() override {
        return std::ranges::count_if(played_,
                                     [&](std::uint32_t i) { return !laps_->key.is_right(i, hit_[i]); });
    }

private:
    std::shared_ptr<Laps<Cases>> laps_;
    std::unique_ptr<Interface> engine_;
    std::vector<char> hit_;
    std::span<const std::uint32_t> played_;
    std::span<const std::uint32_t> ahead_;
};

template <class Cases, class Interface>
Course course_of(Laps<Cases> laps, const std::vector<Engine<Interface>>& engines) {
    const auto shared = std::make_shared<Laps<Cases>>(std::move(laps));
    return {.steps = shared->key.size() / shared->slice,
            .iterations_a_step = shared->slice,
            .scrutiny = shared->key.scrutiny(),
            .enter = [shared, engines](std::string_view name) {
                return std::make_unique<LapRunner<Cases, Interface>>(shared, make_engine(engines, name));
            }};
}

}  // namespace graze::bench
