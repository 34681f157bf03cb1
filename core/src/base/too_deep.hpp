#pragma once

#include <string>

#include <graze/error.hpp>
#include <graze/manifold.hpp>

namespace graze {

/// The refusal of a depth that takes more than `max_depth_steps`.
class TooDeep : public InvalidInput {
public:
    TooDeep()
        : InvalidInput("the overlap is too deep for so many edges: its depth takes more than the limit of " +
                       std::to_string(max_depth_steps) + " steps. Simplify the shapes") {}
};

}  // namespace graze
