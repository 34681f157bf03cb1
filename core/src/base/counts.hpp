// What the library did, counted in steps that do not depend on the clock.
//
// Only the target `core_counted` counts. In every other build `count` is empty.
#pragma once

#include <bit>
#include <cstdint>

namespace graze::exact {

#ifdef GRAZE_COUNTING
inline constexpr bool counting = true;
#else
inline constexpr bool counting = false;
#endif

/// Totals for one thread. A vector counts as many tests as it holds real boxes or edges.
struct Counts {
    // Primitive tests.
    std::uint64_t boxes = 0;   ///< A box of a tree against a shape or another box.
    std::uint64_t pieces = 0;  ///< An edge, corner or simple figure against another, in the fast stage.
    std::uint64_t signs = 0;   ///< A predicate, whichever stage decided it.

    // How many of those signs each later stage was asked for.
    std::uint64_t bounded_signs = 0;
    std::uint64_t short_signs = 0;
    std::uint64_t exact_signs = 0;

    // Pairs of parts that a shortcut settled.
    std::uint64_t outer_misses = 0;
    std::uint64_t inner_hits = 0;
    std::uint64_t upright_boxes = 0;  ///< Two boxes along the same axes, by error-free sums.

    // A world's work.
    std::uint64_t body_boxes = 0;      ///< A body's box, worked out for a frame, the index or a query.
    std::uint64_t pair_tests = 0;      ///< Two bodies handed to the narrowphase.
    std::uint64_t reused_answers = 0;  ///< Two bodies answered by the pair cache.
    std::uint64_t pairs_handled = 0;   ///< A pair linked, unlinked, sorted, compared or merged.

    // The rest of the work, so that the counts together follow the time.
    std::uint64_t steps = 0;             ///< About ten instructions of a loop that no other count covers.
    std::uint64_t exact_operations = 0;  ///< A sum or product of numbers of any length.
    std::uint64_t exact_words = 0;       ///< A sum or product of two 64-bit words within those.

    constexpr std::uint64_t primitive_tests() const { return boxes + pieces + signs; }
};

inline thread_local Counts counts;

inline void count(std::uint64_t Counts::*what, std::uint64_t how_many = 1) {
    if constexpr (counting) counts.*what += how_many;
}

inline void count_steps(std::uint64_t how_many = 1) { count(&Counts::steps, how_many); }

/// A sort by comparisons. The standard libraries differ in how many they make, so it goes by the size.
inline void count_sort(std::uint64_t items) { count_steps(2 * items * std::bit_width(items)); }

}  // namespace graze::exact
