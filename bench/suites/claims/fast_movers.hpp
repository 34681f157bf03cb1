// Claim C9: what testing frame by frame misses, what a frame costs and what the cache saves, as shapes speed
// up.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace graze::bench::claims {

inline constexpr std::string_view fast_movers_name = "claims/C9-movers";

/// The first two test at each frame, and the last is graze with continuous frames.
inline constexpr std::array<std::string_view, 3> fast_mover_engines{"naive", "graze", "continuous"};

/// Stars of 32 edges in a square, of which some go a fixed distance in a new direction each frame.
struct MoverWorkload {
    bool quick = false;
    std::size_t bodies = 0;
    std::size_t movers = 0;
    double speed = 0;  ///< In diameters a frame.
};

/// Those of a quick run and of a full one.
std::vector<MoverWorkload> mover_workloads();

struct EngineResult {
    /// Contacts that it reported neither at the start of their frame nor at its end.
    std::size_t missed = 0;
    std::vector<double> nanoseconds;  ///< The CPU time of each frame.
};

struct MoverReport {
    std::size_t contacts = 0;  ///< Pairs that hit during a frame, over all frames.
    // Of the pairs that come near each other. Those that the oracle did not judge rest on graze's continuous
    // frames.
    std::size_t oracle_checked = 0;
    std::size_t oracle_unchecked = 0;
    std::size_t wrong = 0;  ///< Answers of the continuous frames that the oracle overturned.
    std::array<EngineResult, fast_mover_engines.size()> engines;
};

MoverReport run_movers(const MoverWorkload& workload);

/// The share of the pair tests of a first frame that the next one is spared, or 0 if it makes more. Only in a
/// build that counts.
double spared_tests(const MoverWorkload& workload, std::string_view engine);

}  // namespace graze::bench::claims
