#pragma once

#include <string>

#include "bench/harness/benchmark.hpp"

namespace graze::bench::floats {

inline EngineInfo engine_info(const std::string& method) {
    return {"float", Role::baseline,
            "Hand-written and inexact, in eight lanes of single precision: " + method};
}

}  // namespace graze::bench::floats
