#include "bench/suites/sweep/straightening.hpp"

#include <array>
#include <cmath>
#include <map>

#include "bench/harness/timing.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

constexpr int repetitions = 5;

using Contacts = std::vector<std::optional<Contact>>;

void compare(const Contacts& truths, const Contacts& guesses, Straightening& result) {
    std::size_t both_hit = 0;
    for (std::size_t i = 0; i < truths.size(); ++i) {
        const auto& truth = truths[i];
        const auto& guess = guesses[i];
        result.missed += truth && !guess ? 1 : 0;
        result.invented += guess && !truth ? 1 : 0;
        if (!truth || !guess || !truth->point || !guess->point) continue;
        ++both_hit;
        result.time_error += std::abs(guess->time - truth->time);
        result.point_error +=
            std::hypot(guess->point->x - truth->point->x, guess->point->y - truth->point->y);
    }
    if (both_hit == 0) return;
    result.time_error /= both_hit;
    result.point_error /= both_hit;
}

/// The first hits, as many misses, and as many sweeps on which the two methods differ.
void check_sample(const SweepCases& cases, const Contacts& truths, const Contacts& guesses,
                  Straightening& result) {
    const std::size_t each = std::max<std::size_t>(1, truths.size() / 1000);
    std::map<std::pair<bool, bool>, std::size_t> taken;
    for (std::size_t i = 0; i < truths.size(); ++i) {
        if (++taken[{truths[i].has_value(), guesses[i].has_value()}] > each) continue;
        ++result.oracle_checked;
        result.wrong += oracle_allows(cases.problem(i), truths[i]) ? 0 : 1;
    }
}

}  // namespace

bool oracle_allows(const SweepCase& sweep, const std::optional<Contact>& contact) {
    const SweepAnswer answer = contact ? SweepAnswer{true, contact->time} : SweepAnswer{};
    return !conflict(oracle::ask_cgal(sweep, answer.time), oracle::result_of(answer));
}

Straightening measure_straightening(double radius, double degrees, std::size_t sweeps) {
    const SweepCases cases =
        sweep_cases([=](Random& random) { return aim_swing(random, radius, degrees); }, 8, sweeps);
    const std::vector<Shape> pool(cases.pool.begin(), cases.pool.end());
    const auto play = [&](const auto& call, const std::vector<PosedSweep>& list, Contacts& found) {
        for (std::size_t i = 0; i < sweeps; ++i) {
            const auto& [a, b, pose_a, pose_b, motion] = list[i];
            found[i] = call(pool[a], pose_a, std::get<Swing>(motion), pool[b], pose_b);
        }
    };
    Contacts truths(sweeps);
    Contacts guesses(sweeps);
    play(first_contact, cases.sweeps, truths);
    play(straightened_arc_contact, cases.sweeps, guesses);

    Random random(sweeps);
    std::vector<PosedSweep> shuffled = cases.sweeps;
    Contacts unused(sweeps);
    const auto timing_of = [&](auto* call) {
        const auto body = [&, call](benchmark::State& state) {
            random.shuffle(shuffled);
            while (state.KeepRunningBatch(sweeps)) play(call, shuffled, unused);
        };
        return Timing{body, repetitions, static_cast<benchmark::IterationCount>(sweeps)};
    };
    const auto runs =
        run_interleaved(std::array{timing_of(first_contact), timing_of(straightened_arc_contact)});
    Straightening result{nanoseconds_of(runs[0]), nanoseconds_of(runs[1])};
    compare(truths, guesses, result);
    check_sample(cases, truths, guesses, result);
    return result;
}

}  // namespace graze::bench
