#pragma once

#include <string_view>

#include "bench/suites/claims/series.hpp"

namespace graze::bench::claims {

/// The mean number of primitive tests in a warm iteration. A frame's also count each body's box, and each
/// pair that is tested or looked up. It is 0 unless the program links `core_counted` and `naive_counted`.
double tests_an_iteration(const Input& input, std::string_view engine);

}  // namespace graze::bench::claims
