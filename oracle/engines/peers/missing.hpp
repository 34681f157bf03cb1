#pragma once

#include <string>

namespace graze::peers {

/// The optional peers that this build lacks, such as "box2d, geos". Empty if it has them all.
std::string missing();

}  // namespace graze::peers
