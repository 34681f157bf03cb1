#include "fuzz/targets/cost_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "fuzz/cost/worst_costs.hpp"
#include "fuzz/growth/grown_trials.hpp"

namespace graze::fuzz {
namespace {

/// Varying a costlier input would take the time of hundreds of others.
constexpr double most_work_varied = 5e7;

/// Of making a case and passing it to graze-work.
constexpr double work_an_input = 1e5;
constexpr double work_an_edge = 3e3;

/// All the work, and that without the later stages of signs, beside which poor culling would not show.
std::array<double, 2> shares_of_bound(Work work) {
    const double whole = work.share();
    exact::Counts& counts = work.counts;
    counts.bounded_signs = counts.short_signs = counts.exact_operations = counts.exact_words = 0;
    return {whole, work.share()};
}

/// Four for each doubling, with the bound at the top.
std::size_t level_of(double share) {
    return static_cast<std::size_t>(std::clamp(63 + 4 * std::log2(share), 0.0, CostSearch::levels - 1.0));
}

}  // namespace

bool CostSearch::observe(std::span<const std::uint8_t> input, const Work& work,
                         std::span<std::uint8_t> features) {
    sources_[last_source_].work += std::min(work.done() + work_an_edge * work.size.edges, most_work_varied);
    // One past its bound is a finding already.
    if (work.done() > most_work_varied || work.share() > 1) return false;
    Population& source =
        sources_.try_emplace(work.claim_number, Population{sources_[chance].work}).first->second;
    bool is_record = false;
    std::size_t number = 2 * (16 * work.claim_number + std::min(size_class(work), 15));
    for (const double share : shares_of_bound(work)) {
        // The lower levels too, so that pruning a corpus drops the inputs that this one has beaten.
        std::ranges::fill(features.subspan(number * levels, level_of(share) + 1), 1);
        WorstInput& record = source.records[number++];
        is_record = is_record || share > record.share;
        // An equal one takes over, so that choices which do not matter yet can drift.
        if (share >= record.share) record = {share, {input.begin(), input.end()}};
    }
    return is_record;
}

CostSearch::Bytes CostSearch::next(Choices& choices) {
    last_source_ =
        std::ranges::min_element(sources_, {}, [](const auto& each) { return each.second.work; })->first;
    Population& source = sources_[last_source_];
    source.work += work_an_input;
    const auto any_byte = [&] { return static_cast<std::uint8_t>(choices.below(256)); };
    const auto any_record = [&] {
        return &std::next(source.records.begin(), static_cast<long>(choices.below(source.records.size())))
                    ->second;
    };
    Bytes input(Choices::seed_bytes);
    if (source.records.empty()) {
        std::ranges::generate(input, any_byte);
        return input;
    }
    const std::array rivals{any_record(), any_record()};
    input = std::ranges::max(rivals, {}, &WorstInput::share)->input;
    input.resize(Choices::seed_bytes + growth::most_grown_choices);
    // Most choices do not matter to any one input.
    for (int edits = choices.pick({3, 6, 12}); edits > 0; --edits) {
        const std::size_t place = Choices::seed_bytes + choices.below(growth::most_grown_choices);
        input[place] = any_byte();
    }
    return input;
}

}  // namespace graze::fuzz
