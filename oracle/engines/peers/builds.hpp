#pragma once

#include <string>
#include <vector>

namespace graze::peers {

/// A peer's version, and what else of its build bears on its speed.
struct Build {
    std::string peer;
    std::string about;
};

/// Of the peers that this build has.
std::vector<Build> builds();

}  // namespace graze::peers
