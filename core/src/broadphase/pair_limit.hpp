#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include <graze/broadphase.hpp>

#include "core/src/base/compiler.hpp"

namespace graze::broadphase {

/// The pairs of a search, or nothing if there are more than its limit.
using Found = std::optional<std::span<const BoxPair>>;

/// `what` are the pairs that were counted.
[[noreturn]] GRAZE_NOINLINE inline void refuse_so_many(const char* what, std::size_t limit) {
    throw InvalidInput(std::string("one frame has more ") + what + " than the limit of " +
                       std::to_string(limit));
}

}  // namespace graze::broadphase
