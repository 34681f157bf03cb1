#pragma once

#include <optional>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/world/pair_cache.hpp"
#include "core/src/world/scratch.hpp"

namespace graze::world {

/// From pairs whose boxes overlap to pairs that hit. Discs settle many of a batch. It groups the rest by the
/// kinds of their shapes, gives each group to its kernel, and tests singly what that leaves unsure.
class PairTester {
public:
    PairTester(const Bodies& bodies, Tuning tuning, const broadphase::Workers& workers)
        : bodies_(bodies), tuning_(tuning), workers_(workers), cache_(tuning, workers) {}

    /// `candidates` are the positions of all overlapping pairs that have a changed body. Returns those that
    /// hit and that the filters allow, in no set order, in the scratch.
    std::span<IdPair> test(std::span<const BoxPair> candidates, const SlotSet& changed, Scratch& scratch);

    /// Appends those of any candidates that hit, or are within the clearance if there is one. It leaves the
    /// cache alone.
    void append(std::span<const BoxPair> candidates, std::optional<Clearance> clearance,
                std::vector<IdPair>& found);

    const PairCache& cache() const { return cache_; }
    PairCache& cache() { return cache_; }

private:
    struct Question;
    class Sink;
    class Batch;

    void test_all(std::span<const BoxPair> candidates, const Question& question, Sink& sink);

    const Bodies& bodies_;
    Tuning tuning_;
    const broadphase::Workers& workers_;
    PairCache cache_;
    bool were_tests_dear_ = true;  ///< Whether many of the last candidates were tested singly.
};

}  // namespace graze::world
