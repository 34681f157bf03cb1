#include "fuzz/targets/tally.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/write/case_writer.hpp"
#include "fuzz/input/kind.hpp"
#include "fuzz/targets/closeness.hpp"

namespace graze::fuzz {
namespace {

constexpr std::uint64_t cases_a_closeness_test = 16;

std::string kinds_json(std::map<std::string, KindTally> kinds) {
    std::vector<std::string> members;
    for (const std::string& name : pair_kinds()) {
        const KindTally& kind = kinds[name];
        members.push_back(fmt::format(R"("{}":{{"hit":{},"miss":{},"touch":{},"cpu_seconds":{:.6f}}})", name,
                                      kind.hit(), kind.miss(), kind.touch(), kind.cpu_seconds));
    }
    return fmt::format(R"(,"kinds":{{{}}})", fmt::join(members, ","));
}

std::string faults_json(const std::map<std::string, FaultTally>& faults) {
    std::vector<std::string> members;
    for (const auto& [signature, errors] : faults) {
        std::vector<std::string> counts;
        for (const auto& [error, count] : errors)
            counts.push_back(fmt::format(R"("{}":{})", error ? fmt::to_string(*error) : "none", count));
        members.push_back(fmt::format("{}:{{{}}}", io::quoted(signature), fmt::join(counts, ",")));
    }
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace

void SampleCount::add(std::optional<bool> has_property) {
    ++cases;
    if (has_property.has_value()) ++tested;
    if (has_property == true) ++found;
}

std::uint64_t SampleCount::count() const {
    if (tested == 0) return 0;
    return std::llround(static_cast<double>(cases) / static_cast<double>(tested) *
                        static_cast<double>(found));
}

void Tally::count(const Problem& problem, const Outcome& outcome) {
    const std::optional<Answer> cgal = oracle::whole_answer(outcome.oracle_results.cgal);
    ++cases;
    if (outcome.work) costs.add(*outcome.work);
    if (outcome.work && !outcome.subject) {
        ++unchecked;
        return;
    }
    if (outcome.is_excused) return;
    if (!oracle::was_answered(outcome) && !outcome.fault) ++abstained.subject;
    if (!cgal) ++abstained.cgal;
    const bool skips_boost = outcome.oracle_results.skips_boost;
    if (skips_boost) ++cgal_only;
    if (!skips_boost && !oracle::whole_answer(outcome.oracle_results.boost)) ++abstained.boost;
    if (!outcome.fault && oracle::verdict_on(outcome) == oracle::Verdict::unchecked) ++unchecked;
    if (const auto* pair = std::get_if<PairCase>(&problem); pair != nullptr && cgal && outcome.subject) {
        count_pair(*pair, std::get<bool>(*cgal), !skips_boost || cases % cases_a_closeness_test == 0);
    }
}

void Tally::count_time(const Problem& problem, const Outcome& outcome, double seconds) {
    if (outcome.oracle_results.skips_boost) cgal_only_seconds += seconds;
    if (const auto* pair = std::get_if<PairCase>(&problem)) kinds[pair_kind(*pair)].cpu_seconds += seconds;
}

void Tally::count_completion(const Outcome& outcome) {
    --cgal_only;
    if (!oracle::whole_answer(outcome.oracle_results.boost)) ++abstained.boost;
}

void Tally::count_pair(const PairCase& pair, bool hit, bool tests_closeness) {
    fast_unsure.add(tests_closeness ? std::optional(is_close(pair)) : std::nullopt);
    KindTally& kind = kinds[pair_kind(pair)];
    (hit ? kind.touching_hits : kind.touching_misses)
        .add(tests_closeness ? std::optional(touches(pair)) : std::nullopt);
}

std::string to_json(const Tally& tally, std::string_view target) {
    return fmt::format(R"({{"version":1,"target":"{}","cases":{},"cpu_seconds":{:.6f},"unchecked":{},)"
                       R"("abstained":{{"subject":{},"cgal":{},"boost":{}}},"fast_unsure":{},)"
                       R"("cgal_only":{},"cgal_only_seconds":{:.6f},)"
                       R"("costs":{},"lapses":{:d},"faults":{}{}}})",
                       target, tally.cases, tally.cpu_seconds + tally.costs.cpu_seconds(), tally.unchecked,
                       tally.abstained.subject, tally.abstained.cgal, tally.abstained.boost,
                       tally.fast_unsure.count(), tally.cgal_only, tally.cgal_only_seconds,
                       tally.costs.json(), tally.has_lapsed, faults_json(tally.faults),
                       target == "pair" ? kinds_json(tally.kinds) : "");
}

}  // namespace graze::fuzz
