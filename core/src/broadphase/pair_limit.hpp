#pragma once

#include <cstddef>
#include <string>

#include <graze/broadphase.hpp>

namespace graze::broadphase {

[[noreturn, gnu::noinline]] inline void refuse_so_many_pairs() {
    throw InvalidInput("more pairs of boxes overlap in one frame than the limit of " +
                       std::to_string(max_pairs));
}

inline void check_pair_count(std::size_t count) {
    if (count > max_pairs) refuse_so_many_pairs();
}

}  // namespace graze::broadphase
