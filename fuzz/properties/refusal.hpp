#pragma once

#include <graze/error.hpp>

namespace graze::fuzz {

template <class Call>
bool is_refused(const Call& call) {
    try {
        static_cast<void>(call());
    } catch (const InvalidInput&) {
        return true;
    }
    return false;
}

}  // namespace graze::fuzz
