// Changes to a trial whose effect on the answer is known without an oracle.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fuzz/properties/trial.hpp"

namespace graze::fuzz {

struct Law {
    std::string_view name;    ///< The kind of the fault when it is broken.
    std::string_view breach;  ///< The description of that fault.

    /// The changed trials. None if the law has nothing to say about this one.
    std::vector<Trial> (*vary)(const Trial& trial);

    bool (*holds)(const Answer& original, const Answer& varied);

    bool keeps_distance = true;  ///< To the bit.
};

std::span<const Law> laws();

}  // namespace graze::fuzz
