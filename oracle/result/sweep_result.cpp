#include "oracle/result/sweep_result.hpp"

#include <algorithm>
#include <limits>

namespace graze::oracle {
namespace {

using Candidate = CastResult::Candidate;

bool meets_for_sure(const CastResult& result) {
    return std::ranges::any_of(result.candidates, [](const Candidate& one) { return one.sweep.hit == true; });
}

}  // namespace

std::optional<SweepAnswer> answer_of(const SweepResult& result) {
    if (!result.hit) return std::nullopt;
    if (!*result.hit || result.latest - result.earliest > time_tolerance / 100)
        return SweepAnswer{*result.hit};
    return SweepAnswer{true, (result.earliest + result.latest) / 2};
}

std::optional<CastAnswer> answer_of(const CastResult& result) {
    if (result.candidates.empty()) return CastAnswer{result.query};
    const auto& [index, sweep] = result.candidates.front();
    const std::optional<SweepAnswer> met = answer_of(sweep);
    if (!met || result.candidates.size() > 1) return std::nullopt;
    return CastAnswer{result.query, *met, index};
}

SweepResult result_of(const SweepAnswer& answer) {
    if (!answer.hit || !answer.time) return {answer.hit};
    // What is no share of the motion is near no time.
    const double time = *answer.time >= 0 && *answer.time <= 1 ? *answer.time : -1;
    return {true, time - time_tolerance, time + time_tolerance};
}

CastResult result_of(const CastAnswer& answer) {
    if (!answer.sweep.hit) return {answer.query};
    return {answer.query,
            {{answer.index.value_or(std::numeric_limits<Index>::max()), result_of(answer.sweep)}}};
}

bool conflict(const SweepResult& first, const SweepResult& second) {
    if (first.hit != true && second.hit != true) return false;
    return first.hit == false || second.hit == false || first.latest < second.earliest ||
           second.latest < first.earliest;
}

bool conflict(const CastResult& first, const CastResult& second) {
    if (first.query != second.query) return true;
    if (!meets_for_sure(first) && !meets_for_sure(second)) return false;
    return std::ranges::none_of(first.candidates, [&](const Candidate& one) {
        const auto other = std::ranges::find(second.candidates, one.index, &Candidate::index);
        return other != second.candidates.end() && !conflict(one.sweep, other->sweep);
    });
}

bool allows(const CastResult& result, const CastAnswer& answer) {
    if (answer.index || !answer.sweep.hit) return !conflict(result, result_of(answer));
    return std::ranges::any_of(result.candidates, [&](const Candidate& one) {
        return !conflict(one.sweep, result_of(answer.sweep));
    });
}

bool proves(const SweepResult& result, const SweepAnswer& answer) {
    const SweepResult claimed = result_of(answer);
    return result.hit == answer.hit &&
           (!answer.hit || (claimed.earliest <= result.earliest && result.latest <= claimed.latest));
}

bool proves(const CastResult& result, const CastAnswer& answer) {
    if (result.candidates.size() != 1) return result.candidates.empty() && !answer.sweep.hit;
    return result.candidates.front().index == answer.index &&
           proves(result.candidates.front().sweep, answer.sweep);
}

}  // namespace graze::oracle
