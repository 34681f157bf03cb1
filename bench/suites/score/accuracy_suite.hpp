// The cases of the scoreboard, with their right answers.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::bench {

enum class Setting { ordinary, touching, far };

struct NamedSetting {
    Setting setting;
    std::string_view name;
    std::string_view about;
};

inline constexpr std::array settings{
    NamedSetting{Setting::ordinary, "ordinary", "Shapes a few units across, turned and placed at random."},
    NamedSetting{Setting::touching, "touching",
                 "Unturned shapes on a lattice: a third touch exactly, a third are 5e-9 apart, and a third "
                 "overlap by as much."},
    NamedSetting{Setting::far, "far", "The ordinary cases, a million units from the origin."},
};

/// Cases whose shapes are of two given kinds.
struct CaseSet {
    std::vector<PairCase> pairs;
    std::vector<bool> hits;  ///< By the CGAL oracle.
    bool is_timed = false;   ///< Every peer has these kinds, so times on them compare.
};

/// A set of this many cases for each of several pairs of kinds.
std::vector<CaseSet> accuracy_suite(Setting setting, std::size_t cases);

}  // namespace graze::bench
