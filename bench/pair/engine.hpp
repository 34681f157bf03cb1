#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bench/pair/workloads.hpp"
#include "bench/race/contest.hpp"

namespace graze::bench {

class PairEngine {
public:
    virtual ~PairEngine() = default;

    /// Whether the engine has shapes like these.
    virtual bool accepts(const Geometry& a, const Geometry& b) const = 0;

    /// Takes the shapes and poses into the engine's own forms. Not timed.
    virtual void prepare(const PairCases& cases) = 0;

    /// Sets `hit[i]` for each case `i` in `order`.
    virtual void test(std::span<const std::uint32_t> order, std::span<char> hit) = 0;
};

using PairEngines = std::vector<Engine<PairEngine>>;

PairEngines pair_engines();

std::unique_ptr<PairEngine> make_boost_pairs();

}  // namespace graze::bench
