#include "oracle/driver/timing.hpp"

#include <algorithm>
#include <cmath>

namespace graze::oracle {
namespace {

using Candidate = CastOpinion::Candidate;

/// Shares are multiples of this. It is far above the error of a swing's share, so their order is the true
/// one.
constexpr double tick = 0x1p-40;

double in_ticks(double share) { return std::round(share / tick) * tick; }

/// False if the probe abstains.
bool narrow(SweepOpinion& opinion, const Probe& probe, double share) {
    if (std::isnan(share) || share <= opinion.earliest || share >= opinion.latest) return true;
    const std::optional<bool> hit = probe(share);
    if (hit == true) opinion = {true, opinion.earliest, share};
    if (hit == false) opinion.earliest = share;
    return hit.has_value();
}

/// An oracle that cannot tell for the whole motion may still see a hit at some moment of it.
void look_for_a_moment(SweepOpinion& opinion, const Probe& probe) {
    for (const double share : {0.5, 0.25, 0.75}) {
        if (!opinion.hit) narrow(opinion, probe, share);
    }
}

/// Whether `one` is proved to be met, and to come before `other` by time or else by index.
bool beats(const Candidate& one, const Candidate& other, const Race& race) {
    if (one.sweep.hit != true || one.index == other.index) return false;
    if (one.sweep.latest < other.sweep.earliest) return true;
    if (one.sweep.latest == other.sweep.earliest && one.index < other.index) return true;
    if (other.sweep.latest < one.sweep.earliest) return false;
    const std::optional<std::strong_ordering> order = race.compare(one.index, other.index);
    return order && (std::is_lt(*order) || (std::is_eq(*order) && one.index < other.index));
}

/// The shapes that may be met no later than the best before them. The hinted one goes first.
std::vector<Candidate> contenders(const Race& race, const CastAnswer& hint) {
    IndexList order = race.obstacles;
    std::stable_partition(order.begin(), order.end(), [&](Index index) { return index == hint.index; });
    std::vector<Candidate> found;
    double deadline = 1;
    for (const Index index : order) {
        const Probe probe = race.probe(index);
        if (probe(deadline) == false) continue;
        found.push_back({index, timed(probe, hint.sweep.time)});
        if (found.back().sweep.hit == true) deadline = std::min(deadline, found.back().sweep.latest + tick);
    }
    return found;
}

}  // namespace

std::optional<bool> ever_hits(const Probe& probe) {
    SweepOpinion opinion{probe(1)};
    look_for_a_moment(opinion, probe);
    return opinion.hit;
}

SweepOpinion timed(const Probe& probe, std::optional<double> hint) {
    if (probe(0) == true) return {true, 0, 0};
    SweepOpinion opinion;
    if (hint) narrow(opinion, probe, in_ticks(*hint) + tick);
    if (!opinion.hit) opinion.hit = probe(1);
    if (opinion.hit == false) return {false};
    if (hint) narrow(opinion, probe, in_ticks(*hint) - tick);
    look_for_a_moment(opinion, probe);
    while (opinion.hit && opinion.latest - opinion.earliest > 2 * tick) {
        if (!narrow(opinion, probe, in_ticks((opinion.earliest + opinion.latest) / 2))) break;
    }
    return opinion;
}

CastOpinion first_met(const Race& race, const CastAnswer& hint) {
    const std::vector<Candidate> all = contenders(race, hint);
    CastOpinion opinion{hint.query};
    for (const Candidate& one : all) {
        const auto beats_it = [&](const Candidate& other) { return beats(other, one, race); };
        if (one.sweep.hit != false && std::ranges::none_of(all, beats_it)) opinion.candidates.push_back(one);
    }
    std::ranges::sort(opinion.candidates, {}, &Candidate::index);
    return opinion;
}

}  // namespace graze::oracle
