#include "fuzz/targets/lapse_detector.hpp"

namespace graze::fuzz {
namespace {

constexpr std::size_t most_trials_kept = 256;
/// Beyond as many at the start, one abstention in this many is followed up.
constexpr std::uint64_t abstentions_a_repeat = 8;

bool keeps_refusing(const Trial& trial, const oracle::Subject& subject) {
    const auto* measured = trial.distance ? std::get_if<PairCase>(&trial.problem) : nullptr;
    return oracle::keeps_refusing([&] {
        return measured != nullptr ? subject.measure(*measured, trial.settings).has_value()
                                   : subject(trial.problem, trial.settings).has_value();
    });
}

}  // namespace

void LapseDetector::observe(const Trial& trial, bool answered, const oracle::Subject& subject) {
    if (has_lapsed_ || (answered && answered_.size() == most_trials_kept)) return;
    const Key key{trial.problem.index(), oracle::traits_of(trial.problem)};
    if (answered) {
        answered_.try_emplace(key, trial);
    } else if (!answered_.empty() &&
               repeats_ < abstentions_a_repeat + ++abstentions_ / abstentions_a_repeat) {
        ++repeats_;
        const auto like = answered_.find(key);
        has_lapsed_ = keeps_refusing((like != answered_.end() ? like : answered_.begin())->second, subject);
    }
}

}  // namespace graze::fuzz
