// The search of the target `cost`, after PerfFuzz: it keeps the costliest inputs, and varies those.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "fuzz/cost/claims.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz {

class CostSearch {
public:
    using Bytes = std::vector<std::uint8_t>;

    /// A record is kept for each claim, class of sizes and measure. A feature is a record and a level of it.
    static constexpr std::size_t records = std::size_t{16} * 16 * 2;
    static constexpr std::size_t levels = 64;

    /// Returns whether the input has set a record. Sets the features that it reaches.
    bool observe(std::span<const std::uint8_t> input, const Work& work, std::span<std::uint8_t> features);

    /// A new input, or one that differs from the holder of a record in a few choices. New inputs and
    /// each claim's records get equal shares of the work, so that a costly claim does not starve the others.
    Bytes next(Choices& choices);

private:
    struct WorstInput {
        double share = 0;
        Bytes input;
    };

    /// Where inputs come from: the records of one claim or, with none, chance.
    struct Population {
        double work = 0;
        std::map<std::size_t, WorstInput> records;
    };

    static constexpr std::size_t chance = SIZE_MAX;

    std::map<std::size_t, Population> sources_{{chance, {}}};  ///< By claim.
    std::size_t last_source_ = chance;
};

}  // namespace graze::fuzz
