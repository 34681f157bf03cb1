// Whether the CGAL oracle finds an answer right. It asks no index, but looks at every body.
#pragma once

#include "bench/suites/query/engine.hpp"

namespace graze::bench {

/// The time must be right within 1e-9. The normal is not judged.
bool is_right_answer(const QueryCases& cases, std::size_t ray, const FirstBody& first);
bool is_right_answer(const QueryCases& cases, std::size_t box, const BodySet& set);

}  // namespace graze::bench
