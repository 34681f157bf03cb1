#include "oracle/result/sweep_opinion.hpp"

#include <algorithm>
#include <limits>

namespace graze::oracle {
namespace {

using Candidate = CastOpinion::Candidate;

bool meets_for_sure(const CastOpinion& opinion) {
    return std::ranges::any_of(opinion.candidates,
                               [](const Candidate& one) { return one.sweep.hit == true; });
}

}  // namespace

std::optional<SweepAnswer> answer_of(const SweepOpinion& opinion) {
    if (!opinion.hit) return std::nullopt;
    if (!*opinion.hit || opinion.latest - opinion.earliest > time_tolerance / 100)
        return SweepAnswer{*opinion.hit};
    return SweepAnswer{true, (opinion.earliest + opinion.latest) / 2};
}

std::optional<CastAnswer> answer_of(const CastOpinion& opinion) {
    if (opinion.candidates.empty()) return CastAnswer{opinion.query};
    const auto& [index, sweep] = opinion.candidates.front();
    const std::optional<SweepAnswer> met = answer_of(sweep);
    if (!met || opinion.candidates.size() > 1) return std::nullopt;
    return CastAnswer{opinion.query, *met, index};
}

SweepOpinion opinion_of(const SweepAnswer& answer) {
    if (!answer.hit || !answer.time) return {answer.hit};
    // What is no share of the motion is near no time.
    const double time = *answer.time >= 0 && *answer.time <= 1 ? *answer.time : -1;
    return {true, time - time_tolerance, time + time_tolerance};
}

CastOpinion opinion_of(const CastAnswer& answer) {
    if (!answer.sweep.hit) return {answer.query};
    return {answer.query,
            {{answer.index.value_or(std::numeric_limits<Index>::max()), opinion_of(answer.sweep)}}};
}

bool conflict(const SweepOpinion& first, const SweepOpinion& second) {
    if (first.hit != true && second.hit != true) return false;
    return first.hit == false || second.hit == false || first.latest < second.earliest ||
           second.latest < first.earliest;
}

bool conflict(const CastOpinion& first, const CastOpinion& second) {
    if (first.query != second.query) return true;
    if (!meets_for_sure(first) && !meets_for_sure(second)) return false;
    return std::ranges::none_of(first.candidates, [&](const Candidate& one) {
        const auto other = std::ranges::find(second.candidates, one.index, &Candidate::index);
        return other != second.candidates.end() && !conflict(one.sweep, other->sweep);
    });
}

bool allows(const CastOpinion& opinion, const CastAnswer& answer) {
    if (answer.index || !answer.sweep.hit) return !conflict(opinion, opinion_of(answer));
    return std::ranges::any_of(opinion.candidates, [&](const Candidate& one) {
        return !conflict(one.sweep, opinion_of(answer.sweep));
    });
}

bool proves(const SweepOpinion& opinion, const SweepAnswer& answer) {
    const SweepOpinion claimed = opinion_of(answer);
    return opinion.hit == answer.hit &&
           (!answer.hit || (claimed.earliest <= opinion.earliest && opinion.latest <= claimed.latest));
}

bool proves(const CastOpinion& opinion, const CastAnswer& answer) {
    if (opinion.candidates.size() != 1) return opinion.candidates.empty() && !answer.sweep.hit;
    return opinion.candidates.front().index == answer.index &&
           proves(opinion.candidates.front().sweep, answer.sweep);
}

}  // namespace graze::oracle
