#include "bench/suites/sweep/straightening.hpp"

#include <map>

#include "bench/harness/statistics.hpp"
#include "core/tools/cli/clock.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

constexpr int repetitions = 5;

using Contacts = std::vector<std::optional<Contact>>;

void compare(const Contacts& truths, const Contacts& guesses, Straightening& result) {
    Sample time_errors;
    Sample point_errors;
    for (std::size_t i = 0; i < truths.size(); ++i) {
        const auto& truth = truths[i];
        const auto& guess = guesses[i];
        result.missed += truth && !guess ? 1 : 0;
        result.invented += guess && !truth ? 1 : 0;
        if (!truth || !guess || !truth->point || !guess->point) continue;
        time_errors.push_back(std::abs(guess->time - truth->time));
        point_errors.push_back(
            std::hypot(guess->point->x - truth->point->x, guess->point->y - truth->point->y));
    }
    if (time_errors.empty()) return;
    result.time_error = mean(time_errors);
    result.point_error = mean(point_errors);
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
    return !conflict(oracle::ask_cgal(sweep, answer.time), oracle::opinion_of(answer));
}

Straightening measure_straightening(double radius, double degrees, std::size_t sweeps) {
    SweepCases cases =
        sweep_cases([=](Random& random) { return aim_swing(random, radius, degrees); }, 8, sweeps);
    const std::vector<Shape> pool(cases.pool.begin(), cases.pool.end());
    const auto play = [&](const auto& call, Contacts& found) {
        const double start = cpu_seconds();
        for (std::size_t i = 0; i < sweeps; ++i) {
            const auto& [a, b, pose_a, pose_b, motion] = cases.sweeps[i];
            found[i] = call(pool[a], pose_a, std::get<Swing>(motion), pool[b], pose_b);
        }
        return (cpu_seconds() - start) * 1e9 / sweeps;
    };

    Random random(sweeps);
    Contacts truths(sweeps);
    Contacts guesses(sweeps);
    Sample exact;
    Sample straightened;
    for (int i = 0; i < repetitions; ++i) {
        random.shuffle(cases.sweeps);
        exact.push_back(play(first_contact, truths));
        straightened.push_back(play(straightened_arc_contact, guesses));
    }
    Straightening result{median(exact), median(straightened)};
    compare(truths, guesses, result);
    check_sample(cases, truths, guesses, result);
    return result;
}

}  // namespace graze::bench
