// What one fuzzing process has judged.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/cost/worst_costs.hpp"
#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// How many cases have a property that only a sample of them is tested for.
struct SampleCount {
    std::uint64_t cases = 0;
    std::uint64_t tested = 0;
    std::uint64_t found = 0;

    void add(std::optional<bool> has_property);
    /// Exact if all were tested.
    std::uint64_t count() const;
};

/// An exact touch is counted as neither a hit nor a miss.
struct KindTally {
    SampleCount touching_hits;
    SampleCount touching_misses;
    double cpu_seconds = 0;

    std::uint64_t hit() const { return touching_hits.cases - touching_hits.count(); }
    std::uint64_t miss() const { return touching_misses.cases - touching_misses.count(); }
    std::uint64_t touch() const { return touching_hits.count() + touching_misses.count(); }
};

struct Abstentions {
    std::uint64_t subject = 0;
    std::uint64_t cgal = 0;
    std::uint64_t boost = 0;
};

/// How many faults had each relative error.
using FaultTally = std::map<std::optional<double>, std::uint64_t>;

struct Tally {
    std::uint64_t cases = 0;
    double cpu_seconds = 0;
    std::uint64_t unchecked = 0;
    Abstentions abstained;        ///< Cases in which the engine left anything undecided.
    std::uint64_t cgal_only = 0;  ///< Cases that were spared Boost, the relations and the invariants.
    double cgal_only_seconds = 0;
    SampleCount fast_unsure;
    std::map<std::string, KindTally> kinds;
    std::map<std::string, FaultTally> faults;  ///< By signature.
    bool has_lapsed = false;                   ///< The subject stopped answering what it had answered.
    WorstCosts costs;

    /// Adds a judged case, without its time.
    void count(const Problem& problem, const Outcome& outcome);
    void count_time(const Problem& problem, const Outcome& outcome, double seconds);

    /// Notes that a case which was counted in `cgal_only` has now had every check.
    void count_completion(const Outcome& outcome);

    /// Adds a pair to `kinds` and `fast_unsure`. To test how close it is costs as much as to judge it.
    void count_pair(const PairCase& pair, bool hit, bool tests_closeness);
};

/// One JSON object. `kinds` is there for the target `pair` alone, with every kind listed.
std::string to_json(const Tally& tally, std::string_view target);

}  // namespace graze::fuzz
