#include "fuzz/targets/coverage_feedback.hpp"

namespace graze::fuzz {

// The linker defines both in a program that has the section.
[[gnu::weak]] extern const std::uint8_t first_counter __asm__("__start___sancov_cntrs");
[[gnu::weak]] extern const std::uint8_t end_of_counters __asm__("__stop___sancov_cntrs");

std::span<const std::uint8_t> edge_counters() { return {&first_counter, &end_of_counters}; }

CoverageFeedback::CoverageFeedback(Session& session, std::optional<Checks> checks,
                                   std::span<const std::uint8_t> counters)
    : session_(session),
      checks_(session.can_sample() ? checks : Checks::all),
      counters_(counters),
      unseen_(counters.size(), UINT8_MAX) {}

bool CoverageFeedback::offer(std::span<const std::uint8_t> bytes, bool is_mutated) {
    const Checks checks = checks_.value_or(is_mutated ? Checks::sampled : Checks::all);
    const bool is_complete = session_.judge(bytes, checks);
    const bool is_new = note_edges();
    if (is_new && is_mutated && !is_complete) {
        session_.complete(bytes);
        note_edges();
    }
    return is_new || checks == Checks::all;
}

bool CoverageFeedback::note_edges() {
    // Nearly every input ends here, so this loop has no branch, and is vectorised.
    std::uint8_t news = 0;
    for (std::size_t i = 0; i < counters_.size(); ++i) news |= counters_[i] & unseen_[i];
    if (news == 0) return false;
    for (std::size_t i = 0; i < counters_.size(); ++i) {
        if (counters_[i] != 0) unseen_[i] = 0;
    }
    return true;
}

}  // namespace graze::fuzz
