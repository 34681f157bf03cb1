// The libFuzzer program. Each fuzz-TARGET is a link to it, and its name chooses the target.
#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <iostream>

#include "fuzz/cost/meter.hpp"
#include "fuzz/targets/cost_search.hpp"
#include "fuzz/targets/coverage_feedback.hpp"
#include "fuzz/targets/mutator.hpp"
#include "fuzz/targets/session.hpp"
#include "fuzz/targets/target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace graze::fuzz {
namespace {

using Bytes = std::span<const std::uint8_t>;

std::string target_name;
bool is_text = false;
bool is_cost = false;

/// The feedback of the target `cost` is work and not coverage.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(8) std::uint8_t
    work_features[CostSearch::records * CostSearch::levels];

CostSearch search;

void choose_target(std::string_view program) {
    const auto found = std::ranges::find(targets(), program,
                                         [](const Target& each) { return "fuzz-" + std::string(each.name); });
    if (found == targets().end()) {
        std::cerr << "graze: call this program by a name such as fuzz-pair, and not " << program << '\n';
        std::_Exit(2);
    }
    target_name = found->name;
    is_text = reads_text(target_name);
    is_cost = target_name == "cost";
    if (is_cost && !meter_program()) {
        std::cerr << "graze: " << meter_is_missing << '\n';
        std::_Exit(3);
    }
}

bool offer_for_cost(Session& session, Bytes bytes) {
    bool is_kept = false;
    session.on_work = [&](const Work& work) { is_kept = search.observe(bytes, work, work_features); };
    session.judge(bytes);
    return is_kept || bytes.empty();
}

/// Judges the input, and says whether libFuzzer may keep it.
bool offer(Bytes bytes) {
    static Session session(target_name);
    if (is_cost) return offer_for_cost(session, bytes);
    if (is_text) {
        session.read({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return true;
    }
    static CoverageFeedback feedback(session, checks_from_environment(), edge_counters());
    // libFuzzer runs the empty input first and never keeps it, so it must not use up the new edges.
    if (bytes.empty()) {
        session.judge(bytes);
        return true;
    }
    return feedback.offer(bytes, is_mutating);
}

std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned int seed) {
    if (is_text) return LLVMFuzzerMutate(data, size, max_size);
    if (!is_cost) return mutate_choices(data, size, max_size, seed);
    Choices choices(seed);
    const CostSearch::Bytes input = search.next(choices);
    const std::size_t kept = std::min(input.size(), max_size);
    std::copy_n(input.begin(), kept, data);
    return kept;
}

}  // namespace
}  // namespace graze::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    graze::fuzz::choose_target(program_invocation_short_name);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return graze::fuzz::offer({data, size}) ? 0 : -1;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned int seed) {
    return graze::fuzz::mutate(data, size, max_size, seed);
}
