// What makes a motion meaningless.
#pragma once

#include <graze/motion.hpp>

#include "core/src/base/validate.hpp"

namespace graze {

inline bool is_valid(const Motion& motion) {
    const auto* swing = std::get_if<Swing>(&motion);
    return swing != nullptr ? is_valid(Pose{swing->about, swing->turn})
                            : in_range(std::get<Slide>(motion).by);
}

/// Throws InvalidInput.
void validate(const Motion& motion);

}  // namespace graze
