#pragma once

#include <graze/geometry.hpp>

namespace graze::oracle {

/// Whether there are three corners or more, and edges meet only where one ends and the next begins. Decided
/// exactly. A corner that is given twice, even in a row, makes a ring not simple.
bool is_simple(const Ring& corners);

}  // namespace graze::oracle
