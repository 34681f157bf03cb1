// Metamorphic relations: changes to a trial whose effect on the answer is known without an oracle.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fuzz/input/trial.hpp"

namespace graze::fuzz {

struct MetamorphicRelation {
    std::string_view name;         ///< The kind of the fault when it is broken.
    std::string_view description;  ///< Of that fault.

    /// The changed trials. None if the relation has nothing to say about this one.
    std::vector<Trial> (*vary)(const Trial& trial);

    bool (*holds)(const Answer& original, const Answer& varied);

    bool keeps_distance = true;  ///< To the bit.
};

std::span<const MetamorphicRelation> metamorphic_relations();

}  // namespace graze::fuzz
